import { readFileSync } from 'node:fs';
import { program } from 'commander';
import { parse } from 'csv-parse/sync';
import { LABELS } from './score.mjs';

/** By a table's `runner` column. */
export const ECOSYSTEMS = {
  tape: 'javascript',
  mocha: 'javascript',
  jest: 'javascript',
  vitest: 'javascript',
  'node:test': 'javascript',
  pytest: 'python',
  'go test': 'go',
  'cargo test': 'rust',
  junit: 'java',
  cmake: 'c',
};

export function fail(message) {
  program.error(`error: ${message}`, { exitCode: 2 });
}

export function readTable(table) {
  try {
    return parse(readFileSync(table), { columns: true, bom: true, skip_empty_lines: true, trim: true });
  } catch (error) {
    return fail(`Cannot read ${table}: ${error.message}`);
  }
}

export function readCases(table) {
  const cases = readTable(table);
  const unlabelled = cases.findIndex(
    (row) => !LABELS.includes(row.expected) || !/^[0-9a-f]{7,}$/.test(row.commit),
  );
  if (unlabelled >= 0) {
    fail(`Case ${unlabelled + 1} needs a \`commit\` id, and one of ${LABELS.join(', ')} as \`expected\`.`);
  }
  return cases;
}
