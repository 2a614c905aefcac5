import picocolors from 'picocolors';
import type { Colors } from '../report/terminal-layout.js';
import { plainText } from '../report/terminal-text.js';

/** Colours only for a terminal, unless FORCE_COLOR or NO_COLOR says otherwise. */
export function colorsFor(stream: NodeJS.WriteStream): Colors {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR
    ? !['0', 'false'].includes(FORCE_COLOR)
    : stream.isTTY === true && TERM !== 'dumb';
  return picocolors.createColors(wanted && !NO_COLOR);
}

/** Lines on standard output. */
export function say(...lines: string[]): void {
  process.stdout.write(`${plainText(lines.join('\n'))}\n`);
}

/** Lines on standard error, which --json leaves to people. */
export function remark(...lines: string[]): void {
  process.stderr.write(`${plainText(lines.join('\n'))}\n`);
}
