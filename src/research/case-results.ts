import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Config } from '../config/schema.js';
import type { HuntOptions } from '../context/options.js';
import { resolveCommit } from '../git/clone.js';
import { UsageError } from '../model/errors.js';
import { type HuntResult, resultSchema } from '../model/result.js';
import { type BatchRow, RESULTS_FOLDER } from '../report/batch.js';
import type { Case } from './batch-cases.js';
import { findClone } from './clones.js';
import { locateTest } from './locate-test.js';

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
export function settingsThatAffectAnswers(config: Config): unknown {
  const { jobs: _jobs, cache: _cache, 'time-limit': _limit, ...rest } = config;
  return Object.entries(rest)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => a.localeCompare(b));
}

/** Turns a row into the hunt that it asks for, or throws a UsageError that says what is wrong with it. */
export async function planCase(
  row: Case,
  { clones, config, checkLabels }: { clones: string; config: Config; checkLabels?: boolean },
): Promise<{ options: HuntOptions; paths: ResultPaths }> {
  if (row.fault) throw new UsageError('The row is malformed.', row.fault);
  if (!row.repo || !row.fix) throw new UsageError('`repo` or `fix` is empty.', 'Fill in both.');
  const label = checkLabels ? row.label : undefined;
  if (checkLabels && !label) throw new UsageError('The row has no label to check.', 'Fill in `BIC`.');
  const mangled = [row.fix, label ?? ''].find((id) => /^\d[.,]\d+E\+\d+$/i.test(id));
  if (mangled) {
    throw new UsageError(
      `A spreadsheet turned the commit id into ${mangled}.`,
      'Format that column as text.',
    );
  }
  const { name, path: repo } = await findClone(clones, row.repo, row.fix);
  const known = await resolveCommit(repo, row.fix);
  const fix = known ?? row.fix;
  const tests = row.testFile
    ? [{ file: row.testFile, name: row.testName || undefined }]
    : row.testName && known
      ? [await locateTest(repo, known, row.testName)]
      : undefined;
  const readable = `${name.slice(0, 80)}-${fix.slice(0, 8)}`.replace(/\W+/g, '-').replace(/^-/, '');
  const stem = `${RESULTS_FOLDER}/${readable}-${digest([name, fix, tests, settingsThatAffectAnswers(config), ...(label ? [label] : [])])}`;
  return {
    options: { repo, fix, tests, label, config },
    paths: { complete: `${stem}.json`, timedOut: `${stem}.limit-${digest([config['time-limit']])}.json` },
  };
}

/** A result that an earlier run kept. One that is damaged counts as absent, and is hunted again. */
export async function storedResult(path: string): Promise<HuntResult | undefined> {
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
    ...(row.bug ? { bug: row.bug } : {}),
    ...(row.bugReport ? { bug_report: row.bugReport } : {}),
  };
}

/** One row for each finding. The probes and seconds are those of the whole case. */
export function resultRows(row: Case, result: HuntResult, path: string): BatchRow[] {
  const seconds = Math.round(result.seconds * 10) / 10;
  const shared = { ...errorRow(row, ''), probes: result.probes.length, seconds, result: path };
  if (result.label) {
    const { verdict, commit, complete, reason } = result.label;
    return [{ ...shared, verdict, commits: [commit], complete, message: reason }];
  }
  if (result.findings.length === 0) {
    return [{ ...shared, verdict: 'no-tests', complete: true, message: 'The fix changes no test.' }];
  }
  return result.findings.map(({ tests, verdict, commits, complete, reason }, finding) => ({
    ...shared,
    test_name: (row.testFile && row.testName) || (tests[0]?.name ?? ''),
    test_file: row.testFile || (tests[0]?.file ?? ''),
    verdict,
    commits,
    complete,
    message: reason ?? '',
    finding,
  }));
}
