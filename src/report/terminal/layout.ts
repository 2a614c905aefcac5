import type picocolors from 'picocolors';
import type { Outcome, TestId } from '../../model/result.js';
import { plainLine } from '../terminal-text.js';

export type Colors = ReturnType<typeof picocolors.createColors>;

const OUTCOME_COLORS = {
  pass: 'green',
  fail: 'red',
  'fail-differently': 'magenta',
  untestable: 'yellow',
} as const;

export function testLabel({ file, name }: TestId): string {
  return plainLine(name ? `${file}::${name}` : file);
}

export function paintOutcome(outcome: Outcome, colors: Colors, width = 0): string {
  return colors[OUTCOME_COLORS[outcome]](outcome.padEnd(width));
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => (line === '' ? line : `  ${line}`));
}

/** A titled block after an empty line, or nothing when it would be empty. */
export function section(title: string, lines: readonly string[], colors: Colors): string[] {
  return lines.length === 0 ? [] : ['', colors.bold(title), ...indented(lines)];
}

export function firstFew<Item>(items: readonly Item[], most: number, line: (item: Item) => string): string[] {
  const lines = items.slice(0, most).map((item) => line(item));
  return items.length > most ? [...lines, `and ${items.length - most} more; --json lists them all`] : lines;
}

export function aligned(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, value]) => `${name.padEnd(width)}  ${value}`);
}

export function duration(seconds: number): string {
  if (seconds < 60) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
