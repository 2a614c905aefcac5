import type { SelectContext } from '../../context/stage-contexts.js';
import type { Finding, TestId } from '../../model/result.js';
import { firstLine, listSome } from '../../model/text.js';
import type { ProbeRequest } from '../../probe/request.js';
import { judgeIn, resultIn, type Target, type TestRun } from '../../probe/test-run.js';
import { emptyFinding, shortId } from '../../verdict/findings.js';
import { signatureIn } from '../../verdict/judge.js';
import { type Listing, touchedWith } from './list-tests.js';

export interface RegressionTest extends Target {
  /** Where it is known to fail: the base, or HEAD for a test that has no fix yet. */
  readonly start: string;
  /** Where it passes, if anywhere. */
  readonly fix: string | undefined;
}

export interface Selection {
  listing: Listing;
  /** Those with a fix come first. */
  tests: RegressionTest[];
  /** Why the other tests are not followed. */
  findings: Finding[];
  /** The runs at the base that made the selection. */
  baseRuns: TestRun[];
  /** Whether those were runs of the whole files. */
  ranWhole: boolean;
}

const MAX_FOLLOWED = 40;
// A bug that shows one time in three is then missed less than one time in a hundred.
const RUNS_FOR_RARE_BUG = 12;
const SECONDS_FOR_RARE_BUG = 15;
const MAX_COMMITS_INSIDE = 8;

/** Picks the regression tests by result: they pass at the fix and fail at the base, or fail with no fix. */
export async function selectTests(context: SelectContext, listing: Listing): Promise<Selection> {
  const { change, requests, notes } = context;
  const passing = touchedWith(listing, 'passed');
  const failing = touchedWith(listing, 'failed');

  const candidates = listing.eligible.filter((target) => resultIn(listing.run, target).status === 'passed');
  const needsBase = candidates.length > 0 && change.base !== change.fix;
  const narrowed =
    needsBase && listing.isNarrowed ? await runNamed(listing, change.base, passing) : undefined;
  const baseRuns = narrowed ?? (needsBase ? await runWholeFiles(listing, change.base, passing) : []);
  const regressions = candidates.filter((target) =>
    baseRuns.some((run) => showsBug(run, target, passing.includes(target))),
  );
  const huntsUnfixed = regressions.length === 0 || requests.some(({ name }) => name);
  if (!huntsUnfixed && failing.length > 0)
    notes.push(`Still failing at the fix, and not followed: ${listSome(failing.map(({ name }) => name))}.`);
  const tests = [
    ...regressions.map((target) => ({ ...target, start: change.base, fix: change.fix })),
    ...(huntsUnfixed ? failing : []).map((target) => ({ ...target, start: change.head, fix: undefined })),
  ];
  if (tests.length > MAX_FOLLOWED)
    notes.push(`${tests.length} tests show a bug; only the first ${MAX_FOLLOWED} were followed.`);

  const unloaded = listing.probers.suite.files
    .filter((file) => !listing.eligible.some((target) => target.file === file))
    .map((file) => ({ file, name: '' }));
  const findings = unusable(listing.run, unloaded);
  if (tests.length === 0) {
    if (passing.length === 0) findings.push(...unusable(listing.run, listing.touched));
    else findings.push(await notReproduced(context, listing, passing, baseRuns[0] ?? listing.run));
  }
  return { listing, tests: tests.slice(0, MAX_FOLLOWED), findings, baseRuns, ranWhole: !narrowed };
}

/** Runs tests in the variant that worked at the fix. */
async function runAsAtFix(
  { probers, settings }: Listing,
  request: Omit<ProbeRequest, 'purpose'>,
): Promise<TestRun[]> {
  return (await probers.proberWith(settings)({ ...request, purpose: 'control', variant: settings.variant }))
    .runs;
}

/** Undefined when no test shows a bug by itself. Beside its neighbours, or in another run, one still may. */
async function runNamed(listing: Listing, commit: string, targets: Target[]): Promise<TestRun[] | undefined> {
  const runs = await runAsAtFix(listing, { commit, targets });
  return runs.some((run) => targets.some((target) => showsBug(run, target, true))) ? runs : undefined;
}

/** Repeats while every test passes, since some bugs show only now and then. */
function runWholeFiles(listing: Listing, commit: string, passing: Target[]): Promise<TestRun[]> {
  const until = (runs: readonly TestRun[]): boolean => {
    const last = runs.at(-1) as TestRun;
    const seconds = runs.reduce((sum, run) => sum + (run.stages.at(-1)?.seconds ?? 0), 0);
    return (
      seconds > SECONDS_FOR_RARE_BUG ||
      !passing.some((target) => resultIn(last, target).status === 'passed') ||
      listing.eligible.some((target) => showsBug(last, target, passing.includes(target)))
    );
  };
  return runAsAtFix(listing, { commit, targets: passing, filtered: false, runs: RUNS_FOR_RARE_BUG, until });
}

/** A hang or crash counts only for a touched test, since only those are then run alone. */
function showsBug(run: TestRun, target: Target, isTouched: boolean): boolean {
  const result = resultIn(run, target);
  const signature = signatureIn(result);
  return (
    signature !== undefined && signature.kind !== 'missing-api' && (isTouched || result.status === 'failed')
  );
}

function unusable(run: TestRun, tests: readonly TestId[]): Finding[] {
  return tests.slice(0, MAX_FOLLOWED).map((test) => {
    const { stage = 'run', message = 'The runner reported no test.' } = judgeIn(run, test);
    return emptyFinding('unusable', [test], `At the fix it stops at the ${stage} stage: ${message}`);
  });
}

async function notReproduced(
  context: SelectContext,
  listing: Listing,
  tests: Target[],
  atBase: TestRun,
): Promise<Finding> {
  const finding = (reason: string): Finding => ({
    ...emptyFinding('not-reproduced', tests.slice(0, MAX_FOLLOWED), reason),
    fixVerified: true,
    exitCodeOnly: listing.probers.harness.exitCodeOnly,
  });
  const results = tests.map((test) => resultIn(atBase, test));
  const missing = results.map(signatureIn).find((signature) => signature?.kind === 'missing-api');
  if (missing)
    return finding(`At the base they need something that this change adds: ${firstLine(missing.message)}`);
  const notRun = results.find((result) => result.status === 'not-run');
  if (notRun) return finding(`At the base they stop at the ${notRun.stage} stage: ${notRun.cause}`);
  const inside = await failureInsideChange(context, listing, tests);
  if (!inside) return finding('They pass at the base as well as at the fix.');
  return finding(
    `They pass at the base but fail at ${shortId(inside)}: the bug was made and fixed inside this change.`,
  );
}

async function failureInsideChange(
  { change, history }: SelectContext,
  listing: Listing,
  targets: Target[],
): Promise<string | undefined> {
  const outside = [change.base, ...(history.get(change.base)?.parents ?? [])];
  let commit = history.get(change.fix)?.parents[0];
  for (let step = 0; commit !== undefined && !outside.includes(commit) && step < MAX_COMMITS_INSIDE; step++) {
    const runs = await runAsAtFix(listing, { commit, targets });
    if (runs.some((run) => targets.some((target) => showsBug(run, target, false)))) return commit;
    commit = history.get(commit)?.parents[0];
  }
  return undefined;
}
