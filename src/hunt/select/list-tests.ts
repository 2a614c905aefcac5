import type { HuntContext } from '../../context/context.js';
import type { Suite } from '../../ecosystems/ecosystem.js';
import { UsageError } from '../../model/errors.js';
import { listSome } from '../../model/text.js';
import type { ResultCache } from '../../probe/cache/result-cache.js';
import type { ProbeRecord } from '../../probe/log.js';
import { Prober } from '../../probe/prober.js';
import { reportedTests, resultIn, type Target, type TestRun } from '../../probe/test-run.js';
import { type CandidateFile, testsNamed, touchedTests } from '../../transplant/candidate-tests.js';
import type { FileResults } from '../../verdict/file-results.js';
import { signatureIn } from '../../verdict/judge.js';

/** The suite's first run, which shows what tests there are and how to run them. */
export interface FixRun {
  prober: Prober;
  run: TestRun;
  /** Whether the tests that the user did not name were left out. */
  isNarrowed: boolean;
  /** The tests that may count: all, unless the user named some. */
  eligible: Target[];
  /** Those that the change seems to be about. */
  touched: Target[];
}

export interface SuitePlan extends Suite {
  candidates: CandidateFile[];
  carried: string[];
  addedData: Record<string, string>;
  results: ResultCache;
}

// A run may take this many times as long as at the fix before it counts as a hang.
const HANG_FACTOR = 6;
const MIN_RUN_LIMIT_MS = 10_000;

/** Tries the harnesses in turn at the fix, and keeps the first under which the most tests pass. */
export async function runAtFix(
  context: HuntContext,
  suite: SuitePlan,
  records: ProbeRecord[][],
): Promise<FixRun> {
  let best: FixRun | undefined;
  for (const harness of suite.harnesses) {
    const prober = new Prober(context, harness, suite, records);
    const titles = harness.exitCodeOnly ? undefined : titlesIn(suite);
    const narrowed = titles && (await discover(context, suite, prober, titles));
    const listing = narrowed && isEnough(narrowed, suite) ? narrowed : await discover(context, suite, prober);
    const { run } = listing;
    prober.form = prober.lastAnswerAt(context.change.fix)?.recipe?.variant;
    const runMs = (run.stages.at(-1)?.seconds ?? 0) * 1000;
    const limits = prober.runLimitsMs;
    limits.selected = Math.min(limits.selected, Math.max(MIN_RUN_LIMIT_MS, runMs * HANG_FACTOR));
    if (!listing.isNarrowed) limits.whole = limits.selected;

    const improves = !best || scoreOf(listing) > scoreOf(best);
    best = improves ? listing : best;
    // A test that fails in the same way with more tools is not failing for want of them.
    if (run.stop?.stage === 'fixup' || (loadsAll(listing, suite) && (passesSome(listing) || !improves)))
      break;
  }
  const chosen = best as FixRun;
  for (const candidate of suite.candidates) checkNames(candidate, chosen.run);
  return chosen;
}

async function discover(
  context: HuntContext,
  suite: SuitePlan,
  prober: Prober,
  titles?: string[],
): Promise<FixRun> {
  // An exit code names no tests, so the user's names are taken on trust.
  const targets = prober.harness.exitCodeOnly ? suite.candidates.flatMap(namedTargets) : [];
  const request = { commit: context.change.fix, purpose: 'control', targets, titles } as const;
  const [run] = (await prober.probe({ ...request, filtered: targets.length > 0 })).runs as [TestRun];
  return { prober, run, isNarrowed: titles !== undefined, ...classify(context, suite, run) };
}

/** The last part of each name, less any parameters, when the user has named the tests of every file. */
function titlesIn({ candidates }: SuitePlan): string[] | undefined {
  const titles = candidates
    .flatMap(({ names }) => (names.length > 0 ? names : ['']))
    .map(
      (name) =>
        name
          .replace(/\[.*| #\d+$/s, '')
          .split(/ > |::/)
          .at(-1) ?? '',
    );
  return titles.every((title) => /^\w/.test(title)) ? titles : undefined;
}

/** Whether the rest of the files could change nothing: every named test passes, or none could be built. */
function isEnough(listing: FixRun, { candidates }: SuitePlan): boolean {
  const { run, touched } = listing;
  const isUnbuilt = ({ unreported }: FileResults): boolean =>
    unreported.status === 'aborted' && unreported.stage === 'source-build';
  if (run.stop || [...run.files.values()].every(isUnbuilt)) return true;
  const reported = touched.map(({ name }) => name);
  const hasAll = candidates.every(({ names }) =>
    names.every((name) => testsNamed(name, reported).length > 0),
  );
  return hasAll && countWith(listing, 'passed') === touched.length;
}

function namedTargets({ file, names }: CandidateFile): Target[] {
  return names.length > 0
    ? names.map((name) => ({ file, name, selector: [name] }))
    : [{ file, name: '', selector: [] }];
}

function classify(
  { project }: HuntContext,
  { candidates }: SuitePlan,
  run: TestRun,
): Pick<FixRun, 'eligible' | 'touched'> {
  const reported = reportedTests(run);
  const parts = candidates.map((candidate) => {
    const own = reported.filter(({ file }) => file === candidate.file);
    const names = own.map(({ name }) => name);
    const asked = candidate.names.flatMap((wanted) => testsNamed(wanted, names));
    const isAsked = candidate.names.length > 0;
    const touched = new Set(
      isAsked ? asked : touchedTests(candidate, project.fix.read(candidate.file) ?? '', names),
    );
    const touchedTargets = own.filter(({ name }) => touched.has(name));
    return { eligible: isAsked ? touchedTargets : own, touched: touchedTargets };
  });
  return {
    eligible: parts.flatMap(({ eligible }) => eligible),
    touched: parts.flatMap(({ touched }) => touched),
  };
}

function checkNames({ file, names }: CandidateFile, run: TestRun): void {
  const results = run.files.get(file);
  const reported = [...(results?.tests.keys() ?? [])];
  const unknown = names.find((wanted) => testsNamed(wanted, reported).length === 0);
  if (unknown === undefined || reported.length === 0 || results?.unreported.status === 'aborted') return;
  const quoted = reported.map((name) => `"${name}"`);
  throw new UsageError(`${file} has no test named "${unknown}".`, `Its tests are ${listSome(quoted, 10)}.`);
}

function countWith({ run, touched }: FixRun, status: 'passed' | 'failed'): number {
  return touched.filter((target) => resultIn(run, target).status === status).length;
}

function passesSome(run: FixRun): boolean {
  return countWith(run, 'passed') > 0;
}

function scoreOf(run: FixRun): number {
  return 2 * countWith(run, 'passed') + countWith(run, 'failed') + (run.run.stop ? -1 : 0);
}

function loadsAll({ run, touched }: FixRun, { files }: SuitePlan): boolean {
  const lacksModule = touched.some((target) =>
    /Cannot find (?:module|package)/.test(signatureIn(resultIn(run, target))?.message ?? ''),
  );
  return !lacksModule && files.every((file) => (run.files.get(file)?.tests.size ?? 0) > 0);
}
