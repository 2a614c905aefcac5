import { mergeConfig } from '../config/parse.js';
import { type Config, milliseconds } from '../config/schema.js';
import type { HuntEvent, HuntOptions, Remote } from '../context/options.js';
import { readConfig } from '../context/read-config.js';
import type { FixCommit } from '../git/bug-fixes.js';
import { openClone } from '../git/clone.js';
import { hunt } from '../hunt/hunt.js';
import { measureTests, overallOf, regressionTests } from '../metrics/survey-figures.js';
import { UsageError } from '../model/errors.js';
import type { HuntResult, Shard } from '../model/result.js';
import { SURVEY_DEFAULTS, type Survey, type SurveyedFix } from '../model/survey.js';
import { checkShard, shareOf } from '../storage/shard-set.js';
import { fixesByMessage, namedFixes, requireCommit } from './survey-plan.js';

const NO_TIME_LIMIT = '500h';

export type SurveyEvent =
  HuntEvent | { type: 'fix-started'; fix: string; subject: string; number: number; of: number };

export interface SurveyOptions {
  /** Any folder inside the repository. The current one by default. */
  repo?: string;
  /** The revision whose history and configuration are used. HEAD by default. */
  head?: string;
  /** The fixes to replay, each against its first parent. By default they are found by commit message. */
  fixes?: readonly string[];
  /** How many fixes to find by commit message. */
  count?: number;
  /** The most ancestors to replay for one fix. */
  sampleSize?: number;
  seed?: number;
  /**
   * Overrides keys of the configuration file. `time-limit` is the budget of the whole survey, and
   * `exhaustive` replays every ancestor; the file's values for those two are for hunts and do not apply.
   */
  config?: Partial<Config>;
  /** Surveys only this part of the fixes. */
  shard?: Shard;
  remote?: Remote;
  /** Aborting stops every child process and resolves with what was measured so far. */
  signal?: AbortSignal;
  onEvent?: (event: SurveyEvent) => void;
}

/** Measures how far the regression tests of a repository's bug fixes travel into its past. */
export async function survey(options: SurveyOptions = {}): Promise<Survey> {
  const started = Date.now();
  const { count = SURVEY_DEFAULTS.count, sampleSize: size = SURVEY_DEFAULTS.sampleSize } = options;
  const { seed = SURVEY_DEFAULTS.seed, shard, signal, remote, onEvent } = options;
  checkShard(shard);
  checkPositive({ count, sampleSize: size });
  const { root: repo } = await openClone(options.repo ?? process.cwd());
  const head = await requireCommit(repo, options.head ?? 'HEAD');
  // Most past fixes are older than the configuration file, so today's is used for all of them.
  const today = await readConfig({ repo, fix: head, remote, signal });
  const { 'time-limit': _limit, exhaustive: _exhaustive, ...fromFile } = today;
  const { 'time-limit': timeLimit, exhaustive, ...config } = mergeConfig(fromFile, options.config);
  const deadline =
    started + milliseconds(timeLimit ?? (exhaustive ? NO_TIME_LIMIT : SURVEY_DEFAULTS.timeLimit));
  const sample = { size: exhaustive ? Number.MAX_SAFE_INTEGER : size, seed };
  const planned = options.fixes
    ? await namedFixes(repo, options.fixes)
    : await fixesByMessage(repo, head, { count, config });

  const share = shareOf(planned, shard);
  const fixes: SurveyedFix[] = [];
  for (const [position, commit] of share.entries()) {
    onEvent?.({ type: 'fix-started', ...commit, number: position + 1, of: share.length });
    // Time that one fix leaves over goes to those after it.
    const budget = Math.floor((deadline - Date.now()) / (share.length - position));
    if (signal?.aborted || budget < 1) {
      const skipped = 'The survey ended before this fix.';
      fixes.push({ ...commit, tests: [], skipped, notes: [], seconds: 0 });
    } else {
      const limited = { ...config, exhaustive: false, strength: false, 'time-limit': `${budget}ms` };
      fixes.push(await surveyFix(repo, commit, { config: limited, sample, remote, signal, onEvent }));
    }
  }
  return {
    schemaVersion: 1,
    head,
    sample: exhaustive ? undefined : sample,
    planned: planned.map(({ fix }) => fix),
    fixes,
    overall: overallOf(fixes),
    interrupted: signal?.aborted ?? false,
    shard,
    notes: planned.length === 0 ? ['No bug fix that changes a test was found.'] : [],
    seconds: (Date.now() - started) / 1000,
  };
}

async function surveyFix(repo: string, commit: FixCommit, options: HuntOptions): Promise<SurveyedFix> {
  const { fix } = commit;
  const notes: string[] = [];
  try {
    const result = await hunt({ ...options, repo, fix, base: `${fix}^` });
    const tests = measureTests(result);
    const skipped = tests.length === 0 ? whyNothingWasMeasured(result) : undefined;
    const subject = result.commitInfo[fix]?.subject ?? commit.subject;
    const unmeasured = regressionTests(result).length - tests.length;
    if (!skipped && unmeasured > 0)
      notes.push(`Only one test suite is replayed. Tests left out: ${unmeasured}.`);
    return { fix, subject, tests, skipped, notes: [...notes, ...result.notes], seconds: result.seconds };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { ...commit, tests: [], skipped: error.message, notes, seconds: 0 };
  }
}

function whyNothingWasMeasured(result: HuntResult): string {
  const { findings } = result;
  const [first] = findings;
  if (!first) return 'The fix changes no test.';
  if (regressionTests(result).length > 0 || findings.some((finding) => !finding.complete)) {
    return 'Time ran out before any ancestor was replayed. Raise the time limit, or survey fewer fixes.';
  }
  return `No regression test (${first.verdict}). ${first.reason ?? ''}`.trim();
}

function checkPositive(numbers: Record<string, number>): void {
  for (const [name, value] of Object.entries(numbers)) {
    if (Number.isSafeInteger(value) && value >= 1) continue;
    throw new UsageError(`\`${name}\` is ${value}.`, 'Give a whole number of at least 1.');
  }
}
