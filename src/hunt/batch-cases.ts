import { parse } from 'csv-parse/sync';
import { messageOf, UsageError } from '../model/errors.js';

export interface Case {
  /** Its place among the table's cases, from 1. */
  number: number;
  repo: string;
  fix: string;
  testFile: string;
  testName: string;
  /** Why the row cannot be trusted as it was read. */
  fault?: string;
}

export const LARGEST_TABLE_BYTES = 8 * 1024 * 1024;
const MOST_CASES = 20_000;
const LONGEST_CELL = 2000;
const MOST_LINES_ABOVE_HEADER = 50;
const DELIMITERS = [',', ';', '\t', '|'];
const COLUMNS = ['repo', 'fix', 'testfile', 'testname'];

interface Table {
  /** Column names in lower case, with only their letters and digits. */
  header: string[];
  rows: string[][];
}

/** Reads a table of cases, as a script, an editor or a spreadsheet saves it. */
export function parseCases(bytes: Uint8Array, source: string): Case[] {
  const { header, rows } = parseTable(bytes, source);
  const twice = COLUMNS.find((name) => header.indexOf(name) !== header.lastIndexOf(name));
  if (twice) throw new UsageError(`${source} has two \`${twice}\` columns.`, 'Remove or rename one.');
  if (rows.length === 0) throw new UsageError(`${source} has no cases.`, 'Add a row below the header.');
  if (rows.length > MOST_CASES) {
    throw new UsageError(`${source} has more than ${MOST_CASES} cases.`, 'Split it into several tables.');
  }
  return rows.map((row, position) => {
    const cells = COLUMNS.map((name) => row[header.indexOf(name)] ?? '');
    const [repo = '', fix = '', file = '', testName = ''] = cells.map((cell) => cell.slice(0, LONGEST_CELL));
    const fault = faultIn(cells, row.slice(header.length));
    return {
      number: position + 1,
      repo,
      fix,
      testFile: file.replaceAll('\\', '/'),
      testName,
      ...(fault ? { fault } : {}),
    };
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

function parseTable(bytes: Uint8Array, source: string): Table {
  const lines = decode(bytes, source).split(/\r\n?|\n/);
  for (const [position, line] of lines.slice(0, MOST_LINES_ABOVE_HEADER).entries()) {
    const delimiter = DELIMITERS.find((candidate) => isHeader(line.split(candidate)));
    if (!delimiter) continue;
    try {
      // Blank lines stand in for those above the header, so that an error gives the true line number.
      const text = '\n'.repeat(position) + lines.slice(position).join('\n');
      const [header = [], ...rows] = parseRows(text, delimiter);
      // Tables joined with `cat` repeat their header, and one copied from Markdown ends in a fence.
      return {
        header: header.map(columnName),
        rows: rows.filter((row) => !/^`*$/.test(row.join('')) && !isHeader(row)),
      };
    } catch (error) {
      throw new UsageError(
        `${source} is not valid CSV: ${messageOf(error)}.`,
        'Check the quotes up to there.',
      );
    }
  }
  throw new UsageError(
    `${source} has no header with the columns \`repo\` and \`fix\`.`,
    'Start it with the line: repo,fix,test_file,test_name',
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
  return rows.map((row) => row.map((cell) => cell.trim()));
}

function isHeader(cells: readonly string[]): boolean {
  const names = cells.map(columnName);
  return names.includes('repo') && names.includes('fix');
}

function columnName(cell: string): string {
  return cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function decode(bytes: Uint8Array, source: string): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes);
  if (bytes.includes(0)) {
    throw new UsageError(`${source} is not a text file.`, 'If it is a workbook, save it as CSV.');
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What Excel's plain "CSV" is on Western Windows.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
