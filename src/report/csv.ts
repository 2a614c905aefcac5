import { stringify } from 'csv-stringify/sync';
import { plainLine } from './terminal-text.js';

/** A cell that is a list holds commit ids, and is never shortened. */
export type Cell = string | number | boolean | undefined | readonly string[];

const LONGEST_CELL = 2000;

export function csvOf(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const textOf = (cell: Cell): string =>
    typeof cell === 'object' ? cell.join(' ') : plainLine(String(cell ?? ''), LONGEST_CELL);
  // A spreadsheet would run a test name that starts with "=".
  return stringify(
    [headings, ...rows].map((row) => row.map(textOf)),
    { escape_formulas: true },
  );
}
