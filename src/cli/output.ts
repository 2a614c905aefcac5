import picocolors from 'picocolors';
import type { Colors } from '../report/terminal/layout.js';
import { plainText } from '../report/terminal-text.js';

export type OutputFlags = { json?: boolean; quiet?: boolean };

/** Colours only for a terminal, unless FORCE_COLOR or NO_COLOR says otherwise. */
export function colorsFor(stream: NodeJS.WriteStream): Colors {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR
    ? !['0', 'false'].includes(FORCE_COLOR)
    : stream.isTTY === true && TERM !== 'dumb';
  return picocolors.createColors(wanted && !NO_COLOR);
}

/** Prints lines on standard output, made safe for a terminal. */
export function printLines(...lines: string[]): void {
  process.stdout.write(`${plainText(lines.join('\n'))}\n`);
}

/** Prints lines on standard error, where they do not mix with the output of --json. */
export function printToStderr(...lines: string[]): void {
  process.stderr.write(`${plainText(lines.join('\n'))}\n`);
}
