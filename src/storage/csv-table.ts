import { parse } from 'csv-parse/sync';
import { messageOf, UsageError } from '../model/errors.js';
import { decodeText } from './user-files.js';

export interface TableShape<Column extends string> {
  /** The headings that each column may have, in lower case and with only their letters. The first present is used. */
  columns: Record<Column, readonly string[]>;
  required: readonly Column[];
  /** A header line, for the error when there is none. */
  example: string;
}

export interface TableRow<Column extends string> {
  /** Empty for a column that the table lacks. */
  cells: Record<Column, string>;
  /** Why the row cannot be trusted as it was read. */
  fault?: string;
}

export const MAX_TABLE_BYTES = 8 * 1024 * 1024;
const LONGEST_CELL = 20_000;
const MAX_LINES_ABOVE_HEADER = 50;
const DELIMITERS = [',', ';', '\t', '|'];

/** Reads a table as a script, an editor or a spreadsheet saves it. */
export function parseTable<Column extends string>(
  bytes: Uint8Array,
  source: string,
  shape: TableShape<Column>,
): TableRow<Column>[] {
  const [header = [], ...rows] = fromHeaderOn(bytes, source, shape);
  const names = header.map(columnName);
  const positions = (Object.keys(shape.columns) as Column[]).map((column) => {
    const name = shape.columns[column].find((one) => names.includes(one));
    const position = name === undefined ? -1 : names.indexOf(name);
    if (name === undefined || position === names.lastIndexOf(name)) return [column, position] as const;
    throw new UsageError(`${source} has two \`${name}\` columns.`, 'Remove or rename one.');
  });
  return rows.map((row) => {
    const cells = positions.map(([column, position]) => [column, row[position] ?? ''] as const);
    const fault = faultIn(
      cells.map(([, cell]) => cell),
      row.slice(header.length),
    );
    const bounded = cells.map(([column, cell]) => [column, cell.slice(0, LONGEST_CELL)]);
    return { cells: Object.fromEntries(bounded), ...(fault ? { fault } : {}) };
  });
}

function faultIn(cells: readonly string[], beyondHeader: readonly string[]): string | undefined {
  if (beyondHeader.some(Boolean)) {
    return 'The row has more cells than the header. Put quotes around a value that holds the separator.';
  }
  if (cells.some((cell) => cell.length > LONGEST_CELL || cell.includes('\n'))) {
    return `A cell spans lines or is over ${LONGEST_CELL} characters. Look for a quote that is not closed.`;
  }
  return undefined;
}

function fromHeaderOn<Column extends string>(
  bytes: Uint8Array,
  source: string,
  shape: TableShape<Column>,
): string[][] {
  const isHeader = (cells: readonly string[]): boolean =>
    shape.required.every((column) => cells.some((cell) => shape.columns[column].includes(columnName(cell))));
  const lines = decodeText(bytes, source).split(/\r\n?|\n/);
  for (const [position, line] of lines.slice(0, MAX_LINES_ABOVE_HEADER).entries()) {
    const delimiter = DELIMITERS.find((candidate) => isHeader(line.split(candidate)));
    if (!delimiter) continue;
    try {
      // Blank lines stand in for those above the header, so that an error gives the true line number.
      const text = '\n'.repeat(position) + lines.slice(position).join('\n');
      // Tables joined with `cat` repeat their header, and one copied from Markdown ends in a fence.
      return parseRows(text, delimiter).filter(
        (row, index) => index === 0 || !(/^`*$/.test(row.join('')) || isHeader(row)),
      );
    } catch (error) {
      throw new UsageError(
        `${source} is not valid CSV: ${messageOf(error)}.`,
        'Check the quotes up to there.',
      );
    }
  }
  throw new UsageError(
    `${source} has no header with the columns ${shape.required.map((column) => `\`${column}\``).join(' and ')}.`,
    `Start it with the line: ${shape.example}`,
  );
}

function parseRows(text: string, delimiter: string): string[][] {
  const rows: string[][] = parse(text, {
    delimiter,
    record_delimiter: '\n',
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
  });
  return rows.map((row) => row.map((cell) => withoutFormulaGuard(cell.trim())));
}

/** Our own output puts a quote before what a spreadsheet would run. */
function withoutFormulaGuard(cell: string): string {
  return cell.replace(/^'(?=[=+@-])/, '');
}

function columnName(cell: string): string {
  return cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
