import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../config/schema.js';
import { resolveCommit } from '../git/clone.js';
import { UsageError } from '../model/errors.js';
import { type HuntResult, resultSchema } from '../model/result.js';
import { type BatchRow, RESULTS_FOLDER } from '../report/batch.js';
import type { Case } from './batch-cases.js';
import type { HuntOptions } from './options.js';

/** Where a case's result is kept, relative to the output folder. */
export interface ResultPaths {
  complete: string;
  /** For an answer cut short by the time limit, which a run with another limit does not reuse. */
  timedOut: string;
}

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}

/** The settings that can change an answer, in a fixed order. */
export function decisiveSettings({ jobs: _jobs, 'time-limit': _limit, ...rest }: Config): unknown {
  return Object.entries(rest)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => a.localeCompare(b));
}

/** Turns a row into the hunt that it asks for, or throws a UsageError that says what is wrong with it. */
export async function planCase(
  row: Case,
  clones: string,
  config: Config,
): Promise<{ options: HuntOptions; paths: ResultPaths }> {
  if (row.fault) throw new UsageError('The row is malformed.', row.fault);
  if (!row.repo || !row.fix) throw new UsageError('`repo` or `fix` is empty.', 'Fill in both.');
  if (row.testName && !row.testFile) {
    throw new UsageError('`test_name` is given without `test_file`.', 'Fill in both, or neither.');
  }
  if (/^\d[.,]\d+E\+\d+$/i.test(row.fix)) {
    throw new UsageError(
      `A spreadsheet turned the commit id into ${row.fix}.`,
      'Format that column as text.',
    );
  }
  const name = cloneName(row.repo);
  const repo = join(clones, name);
  // Without this check git would climb to a repository that holds the clones folder.
  if (!existsSync(join(repo, '.git')) && !existsSync(join(repo, 'objects'))) {
    throw new UsageError(`There is no clone at ${repo}.`, 'Clone the repository there.');
  }
  const fix = (await resolveCommit(repo, row.fix)) ?? row.fix;
  const tests = row.testFile ? [{ file: row.testFile, name: row.testName || undefined }] : undefined;
  const readable = `${name.slice(0, 80)}-${fix.slice(0, 8)}`.replace(/\W+/g, '-').replace(/^-/, '');
  const stem = `${RESULTS_FOLDER}/${readable}-${digest([name, fix, tests, decisiveSettings(config)])}`;
  return {
    options: { repo, fix, tests, config },
    paths: { complete: `${stem}.json`, timedOut: `${stem}.limit-${digest([config['time-limit']])}.json` },
  };
}

function cloneName(written: string): string {
  const name = written
    .replace(/^(?:https?:\/\/[^/]+\/|git@[^:]+:)/, '')
    .replaceAll('\\', '/')
    .replace(/(?:\.git)?\/*$/, '');
  if (name.split('/').every((part) => /^[^\p{Cc}:]+$/u.test(part) && !/^\.+$/.test(part))) return name;
  throw new UsageError(`\`${written}\` does not name a folder under the clones.`, 'Write it as owner/name.');
}

/** A result that an earlier run kept. One that is damaged counts as absent, and is hunted again. */
export async function keptResult(path: string): Promise<HuntResult | undefined> {
  try {
    return resultSchema.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch {
    return undefined;
  }
}

export function errorRow(row: Case, message: string): BatchRow {
  return {
    repo: row.repo,
    fix: row.fix,
    test_name: row.testName,
    verdict: 'error',
    commits: [],
    probes: 0,
    seconds: 0,
    case: row.number,
    test_file: row.testFile,
    complete: false,
    message,
    result: '',
  };
}

/** One row for each finding. The probes and seconds are those of the whole case. */
export function resultRows(row: Case, result: HuntResult, path: string): BatchRow[] {
  const seconds = Math.round(result.seconds * 10) / 10;
  const shared = { ...errorRow(row, ''), probes: result.probes.length, seconds, result: path };
  if (result.findings.length === 0) {
    return [{ ...shared, verdict: 'no-tests', complete: true, message: 'The fix changes no test.' }];
  }
  return result.findings.map(({ tests, verdict, commits, complete, reason }, finding) => ({
    ...shared,
    test_name: row.testName || (tests[0]?.name ?? ''),
    test_file: row.testFile || (tests[0]?.file ?? ''),
    verdict,
    commits,
    complete,
    message: reason ?? '',
    finding,
  }));
}
