import type { SelectContext } from '../../context/stage-contexts.js';
import type { Finding, TestId } from '../../model/result.js';
import { firstLine, listSome } from '../../model/text.js';
import type { ProbeRequest } from '../../probe/request.js';
import { resultIn, type Target, type TestRun, timedOut } from '../../probe/test-run.js';
import { emptyFinding, shortId } from '../../verdict/findings.js';
import { signatureIn } from '../../verdict/judge.js';
import { cannotRunAtFix, outOfTime, withheldCure } from './cannot-run.js';
import { type Listing, listTests, scoreOf, touchedWith } from './list-tests.js';
import type { SuitePlan } from './plan-suites.js';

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
  notes: string[];
  /** The runs at the base that made the selection. */
  baseRuns: TestRun[];
  /** Whether those were runs of the whole files. */
  ranWhole: boolean;
}

export const CONTROL_RUNS = 3;
const MAX_FOLLOWED = 40;
// More names than this may not fit on a command line.
const MAX_NAMED = 500;
// A bug that shows one time in three is then missed less than one time in a hundred.
const RUNS_FOR_RARE_BUG = 12;
const SECONDS_FOR_RARE_BUG = 15;
const MAX_COMMITS_INSIDE = 8;

/** When no test passes and then fails, the project's own ways of running them are tried before anything is said. */
export async function selectByOwnWays(
  context: SelectContext,
  plan: SuitePlan,
  lean: Selection,
): Promise<Selection> {
  let best = lean;
  for (const probers of lean.listing.untried) {
    if (hasFixedTest(best)) break;
    const own = await selectTests(context, await listTests(context, plan, [probers]));
    if (hasFixedTest(own) || scoreOf(own.listing) > scoreOf(best.listing)) best = own;
  }
  return best;
}

export function hasFixedTest({ tests }: { tests: readonly Readonly<RegressionTest>[] }): boolean {
  return tests.some(({ fix }) => fix);
}

export function stillFailingNote(tests: readonly TestId[]): string {
  return `Still failing at the fix, and not followed: ${listSome(tests.map(({ name }) => name))}.`;
}

/** Picks the regression tests by result: they pass at the fix and fail at the base, or fail with no fix. */
export async function selectTests(
  context: SelectContext,
  listing: Listing,
  seeksRareBug = true,
): Promise<Selection> {
  const { change, requests, project } = context;
  const notes: string[] = [];
  const isOfChange = (file: string): boolean =>
    requests.length === 0 ||
    project.changed.includes(file) ||
    requests.some((request) => request.file !== file && project.changed.includes(request.file));
  const passing = touchedWith(listing, 'passed');
  const failing = touchedWith(listing, 'failed');

  const candidates = listing.eligible.filter((target) => resultIn(listing.run, target).status === 'passed');
  const needsBase = candidates.length > 0 && change.base !== change.fix;
  const narrowed =
    needsBase && listing.isNarrowed && passing.length <= MAX_NAMED
      ? await runNamed(listing, change.base, passing)
      : undefined;
  if (listing.isGuessed && !narrowed)
    return { listing, tests: [], findings: [], notes, baseRuns: [], ranWhole: false };
  const runs = seeksRareBug ? RUNS_FOR_RARE_BUG : 1;
  const baseRuns = narrowed ?? (needsBase ? await runWholeFiles(listing, change.base, passing, runs) : []);
  const regressions = candidates.filter((target) =>
    baseRuns.some((run) => showsBug(listing, run, target, passing.includes(target))),
  );
  const huntsUnfixed = regressions.length === 0 || requests.some(({ name }) => name);
  if (!huntsUnfixed && failing.length > 0) notes.push(stillFailingNote(failing));
  // When a fix's own test fails at that fix, the likeliest fault is in our set-up, and history can say nothing.
  const broken = failing.filter(({ file }) => context.mustPassAtFix && isOfChange(file));
  const unfixed = huntsUnfixed ? failing.filter((target) => !broken.includes(target)) : [];
  const tests = [
    ...regressions.map((target) => ({ ...target, start: change.base, fix: change.fix })),
    ...unfixed.map((target) => ({ ...target, start: context.badCommit, fix: undefined })),
  ];
  if (tests.length > MAX_FOLLOWED)
    notes.push(`${tests.length} tests show a bug; only the first ${MAX_FOLLOWED} were followed.`);

  const unloaded = listing.files
    .filter((file) => !listing.eligible.some((target) => target.file === file))
    .map((file) => ({ file, name: '' }));
  const isStuck = tests.length === 0 && passing.length === 0;
  const notPassing = isStuck ? listing.touched : huntsUnfixed ? broken : [];
  const findings = [...unloaded, ...notPassing.slice(0, MAX_FOLLOWED)].map((test) =>
    cannotRunAtFix(context, listing, test),
  );
  if (tests.length === 0 && !isStuck)
    findings.push(await notReproduced(context, listing, passing, baseRuns[0] ?? listing.run));
  return { listing, tests: tests.slice(0, MAX_FOLLOWED), findings, notes, baseRuns, ranWhole: !narrowed };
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
  const showsEachBug = ([run]: readonly TestRun[]): boolean =>
    run !== undefined &&
    targets.every((target) => showsBug(listing, run, target, true)) &&
    !timedOut(run, targets);
  // With one job, the other controls gain nothing by waiting, and would need another build.
  const count = listing.probers.jobs === 1 ? CONTROL_RUNS : 1;
  const runs = await runAsAtFix(listing, {
    commit,
    targets,
    runs: count,
    until: (made) => !showsEachBug(made),
  });
  if (runs.some((run) => targets.some((target) => showsBug(listing, run, target, true)))) return runs;
  // One test's result ends the fallbacks for all, so those that did not build get theirs apart.
  const unbuilt = targets.filter((target) => runs.every((run) => resultIn(run, target).status === 'aborted'));
  return unbuilt.length > 0 && unbuilt.length < targets.length
    ? runNamed(listing, commit, unbuilt)
    : undefined;
}

/** Repeats while every test passes, since some bugs show only now and then. */
function runWholeFiles(
  listing: Listing,
  commit: string,
  passing: Target[],
  most: number,
): Promise<TestRun[]> {
  const until = (runs: readonly TestRun[]): boolean => {
    const last = runs.at(-1) as TestRun;
    const seconds = runs.reduce((sum, run) => sum + (run.stages.at(-1)?.seconds ?? 0), 0);
    return (
      seconds > SECONDS_FOR_RARE_BUG ||
      !passing.some((target) => resultIn(last, target).status === 'passed') ||
      listing.eligible.some((target) => showsBug(listing, last, target, passing.includes(target)))
    );
  };
  return runAsAtFix(listing, { commit, targets: passing, filtered: false, runs: most, until });
}

/** A hang or crash counts only for a touched test, since only those are then run alone. */
function showsBug({ needsNewName }: Listing, run: TestRun, target: Target, isTouched: boolean): boolean {
  const result = resultIn(run, target);
  const hasFailed = signatureIn(result) !== undefined && (isTouched || result.status === 'failed');
  return hasFailed && !needsNewName(run, target);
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
  const late = outOfTime(atBase, tests.slice(0, MAX_FOLLOWED), 'base');
  if (late) return late;
  const results = tests.map((test) => resultIn(atBase, test));
  const missing = results.map(signatureIn).find((signature) => signature?.kind === 'missing-api');
  if (missing)
    return finding(`At the base they need something that this change adds: ${firstLine(missing.message)}`);
  const notRun = results.find((result) => result.status === 'not-run');
  if (notRun) return finding(`At the base they stop at the ${notRun.stage} stage: ${notRun.cause}`);
  const inside = context.project.script ? undefined : await failureInsideChange(context, listing, tests);
  const cure = withheldCure(context, listing.probers.suite);
  const passes = context.project.script
    ? 'It exits with 0 there.'
    : 'They pass at the base as well as at the fix.';
  if (!inside) return { ...finding(passes), ...(cure ? { cure } : {}) };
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
    if (runs.some((run) => targets.some((target) => showsBug(listing, run, target, false)))) return commit;
    commit = history.get(commit)?.parents[0];
  }
  return undefined;
}
