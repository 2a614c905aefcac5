import { UsageError } from '../model/errors.js';
import { parseTable, type TableShape } from '../storage/csv-table.js';

export interface Case {
  /** Its place among the table's cases, from 1. */
  number: number;
  repo: string;
  fix: string;
  testFile: string;
  testName: string;
  /** From the BIC-RT data set's columns: the commit said to introduce the bug, the bug's id and its report. */
  label?: string;
  bug?: string;
  bugReport?: string;
  /** Why the row cannot be trusted as it was read. */
  fault?: string;
}

const MAX_CASES = 20_000;

const CASES: TableShape<Exclude<keyof Case, 'number' | 'fault'>> = {
  columns: {
    repo: ['repo', 'project'],
    fix: ['fix', 'bfc'],
    testFile: ['testfile'],
    testName: ['testname'],
    label: ['bic', 'commit'],
    bug: ['bug'],
    bugReport: ['bugreport'],
  },
  required: ['repo', 'fix'],
  example: 'repo,fix,test_file,test_name',
};

export function parseCases(bytes: Uint8Array, source: string): Case[] {
  const rows = parseTable(bytes, source, CASES);
  if (rows.length === 0) throw new UsageError(`${source} has no cases.`, 'Add a row below the header.');
  if (rows.length > MAX_CASES) {
    throw new UsageError(`${source} has more than ${MAX_CASES} cases.`, 'Split it into several tables.');
  }
  return rows.map(({ cells: { repo, fix, testFile, testName, ...optional }, fault }, position) => ({
    number: position + 1,
    repo,
    fix,
    testFile: testFile.replaceAll('\\', '/'),
    testName,
    ...Object.fromEntries(Object.entries({ ...optional, fault }).filter(([, value]) => value)),
  }));
}
