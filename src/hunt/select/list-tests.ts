import type { SelectContext } from '../../context/stage-contexts.js';
import { UsageError } from '../../model/errors.js';
import { listSome } from '../../model/text.js';
import type { SuiteProbers } from '../../probe/prober.js';
import type { RunSettings } from '../../probe/request.js';
import { judgeIn, reportedTests, resultIn, type Target, type TestRun } from '../../probe/test-run.js';
import type { Stop } from '../../snapshots/snapshot.js';
import { type CandidateFile, testsNamed, touchedTests } from '../../transplant/candidate-tests.js';
import { titlesAround } from '../../transplant/declared-tests.js';
import { stemOf } from '../../transplant/other-cases.js';
import type { FileResults } from '../../verdict/file-results.js';
import { signatureIn } from '../../verdict/judge.js';
import type { WhenFixDoesNotLoad } from '../missing-toolchains.js';
import { type NeedsNewName, newNameCheck } from './new-names.js';
import type { SuitePlan } from './plan-suites.js';

/** The suite's first run at the fix, which shows what tests there are and how to run them. */
export interface Listing {
  probers: SuiteProbers;
  settings: RunSettings;
  run: TestRun;
  /** Whether only some tests of the files were asked for. */
  isNarrowed: boolean;
  /** Set when those were the tests that the diff points to. If they show no bug, the others still may. */
  isGuessed?: boolean;
  /** The files that should have tests. One that only seemed to read a changed case may have none of the guessed ones. */
  files: readonly string[];
  needsNewName: NeedsNewName;
  /** The tests that may count: all, unless the user named some. */
  eligible: Target[];
  /** Those that the change seems to be about. */
  touched: Target[];
  /** The harnesses that run the tests the project's own way, and were not needed to make them run. */
  untried: SuiteProbers[];
  /** Why a harness that installs or builds more did not get as far as this one. It may be the real cause. */
  fullerStop?: Stop | undefined;
}

export interface ListOptions {
  reach?: 'touched-first' | 'whole-files';
  whenFixDoesNotLoad?: WhenFixDoesNotLoad | undefined;
}

// A run may take this many times as long as at the fix before it counts as a hang.
const HANG_FACTOR = 6;
const MIN_HANG_LIMIT_MS = 10_000;
const MIN_BRIEF_LIMIT_MS = 1500;
const MAX_TITLES = 60;

/** Tries the harnesses in turn at the fix, and keeps the first under which the most tests pass. */
export async function listTests(
  context: SelectContext,
  plan: SuitePlan,
  byHarness: readonly SuiteProbers[],
  { reach = 'whole-files', whenFixDoesNotLoad }: ListOptions = {},
): Promise<Listing> {
  let best: Listing | undefined;
  let fullerStop: Stop | undefined;
  const left = [...byHarness];
  for (let probers = left.shift(); probers; probers = left.shift()) {
    const titles = probers.harness.exitCodeOnly ? undefined : titlesIn(plan);
    const hasListed = best !== undefined && reportedTests(best.run).length > 0;
    const mayGuess =
      reach === 'touched-first' && !hasListed && (!probers.harness.exitCodeOnly || plan.cases.length > 0);
    const guessed = mayGuess ? titlesTouched(context, plan) : undefined;
    const narrowed = guessed
      ? asGuessed(context, await runAtFix(context, plan, probers, guessed, true))
      : titles && (await runAtFix(context, plan, probers, titles));
    const listing =
      narrowed && isEnough(narrowed, plan) ? narrowed : await runWholeAtFix(context, plan, probers);
    const improves = !best || scoreOf(listing) > scoreOf(best);
    best = improves ? listing : best;
    fullerStop = improves ? undefined : (fullerStop ?? listing.run.stop);
    // A test that fails in the same way with more tools is not failing for want of them.
    const isSettled = loadsAll(listing) && (touchedWith(listing, 'passed').length > 0 || !improves);
    if (isSettled || listing.run.stop?.stage === 'fixup') break;
    if (left.length > 0 && !loadsAll(listing)) await whenFixDoesNotLoad?.(listing.files[0] ?? '');
    const errors = errorsIn(listing);
    const remedy = left.findIndex(({ harness }) => errors.some((error) => harness.mends?.(error)));
    if (remedy > 0) left.unshift(...left.splice(remedy, 1));
  }
  const isFixupBroken = best?.run.stop?.stage === 'fixup';
  const chosen = {
    ...(best as Listing),
    fullerStop: best?.run.stop ? undefined : fullerStop,
    untried: left.filter(({ harness }) => harness.ownWay && !isFixupBroken),
  };
  for (const candidate of plan.candidates) checkNames(candidate, chosen.run);
  return chosen;
}

export function touchedWith({ run, touched }: Listing, status: 'passed' | 'failed'): Target[] {
  return touched.filter((target) => resultIn(run, target).status === status);
}

/** Another test's failure can end the run before the changed tests are reached. They are then run alone. */
async function runWholeAtFix(
  context: SelectContext,
  plan: SuitePlan,
  probers: SuiteProbers,
): Promise<Listing> {
  const whole = await runAtFix(context, plan, probers);
  const reported = reportedTests(whole.run);
  const titles = plan.candidates.flatMap((candidate) => titlesChangedIn(context, candidate));
  const wasCutShort =
    !probers.harness.exitCodeOnly &&
    context.requests.length === 0 &&
    reported.some((test) => resultIn(whole.run, test).status === 'failed') &&
    titles.some((title) => !reported.some(({ name }) => name.includes(title)));
  const narrowed = wasCutShort ? await runAtFix(context, plan, probers, titles) : undefined;
  return narrowed && touchedWith(narrowed, 'passed').length > 0 ? narrowed : whole;
}

async function runAtFix(
  context: SelectContext,
  plan: SuitePlan,
  probers: SuiteProbers,
  titles?: string[],
  hasOnlyChangedSamples = false,
): Promise<Listing> {
  const limitMs = context.workspace.stageLimitMs;
  const open: RunSettings = {
    variant: undefined,
    filtered: true,
    hasOnlyChangedSamples,
    hangLimitsMs: { filtered: limitMs, whole: limitMs, brief: limitMs },
    // Any variant may be the one that works at the fix. The baseline stage then verifies it.
    accepts: async () => true,
  };
  // An exit code names no tests, so the user's names are taken on trust.
  const targets = probers.harness.exitCodeOnly ? plan.candidates.flatMap(namedTargets) : [];
  const request = { commit: context.change.fix, purpose: 'control', targets, titles } as const;
  const { runs, recipe, recipeIndex, offered } = await probers.proberWith(open)({
    ...request,
    filtered: targets.length > 0,
  });
  const [run] = runs;
  const isNarrowed = titles !== undefined;
  const runMs = (run.stages.at(-1)?.seconds ?? 0) * 1000;
  const atLeast = (leastMs: number): number => Math.min(limitMs, Math.max(leastMs, runMs * HANG_FACTOR));
  const [filtered, brief] = [atLeast(MIN_HANG_LIMIT_MS), atLeast(MIN_BRIEF_LIMIT_MS)];
  const hangLimitsMs = { filtered, whole: isNarrowed ? limitMs : filtered, brief };
  const earlier = offered.slice(0, recipeIndex).filter(({ variant }) => variant === recipe?.variant);
  const settings = { ...open, variant: recipe?.variant, recipeIndex: earlier.length, hangLimitsMs };
  return {
    probers,
    settings,
    run,
    files: plan.files,
    needsNewName: await newNameCheck(context, probers),
    isNarrowed,
    untried: [],
    ...classify(context, plan, run),
  };
}

/** The last part of each name, without its parameters, when the user has named the tests of every file. */
function titlesIn({ candidates }: SuitePlan): string[] | undefined {
  const names = candidates.flatMap((candidate) => (candidate.names.length > 0 ? candidate.names : ['']));
  const withoutParameters = names.map((name) => name.replace(/\[.*| #\d+$/s, ''));
  const titles = withoutParameters.map((name) => name.split(/ > |::/).at(-1) ?? '');
  return titles.every((title) => /^\w/.test(title)) ? titles : undefined;
}

/** Parts of the names of the tests and data cases that the change touches. Undefined unless every file has some. */
function titlesTouched(context: SelectContext, { candidates }: SuitePlan): string[] | undefined {
  const byFile = candidates.map((one) => [
    ...titlesChangedIn(context, one),
    ...(one.caseNames.length > 0 ? one.caseNames : one.dataFiles.map(stemOf)),
  ]);
  const isKnown = context.requests.length === 0 && byFile.every(({ length }) => length > 0);
  return isKnown && byFile.flat().length <= MAX_TITLES ? [...new Set(byFile.flat())] : undefined;
}

/** Some runners report the tests that they left out, as skipped. */
function asGuessed({ project }: SelectContext, listing: Listing): Listing {
  const touched = listing.touched.filter((test) => resultIn(listing.run, test).status !== 'not-run');
  const isIdle = (file: string): boolean =>
    !project.changed.includes(file) && !touched.some((test) => test.file === file);
  const isGuessed = touched.length > 0;
  return {
    ...listing,
    touched,
    isGuessed,
    files: listing.files.filter((file) => !isGuessed || !isIdle(file)),
  };
}

function titlesChangedIn({ project }: SelectContext, { file, changedLines }: CandidateFile): string[] {
  return titlesAround(changedLines, project.fix.read(file)?.split('\n') ?? []);
}

/** Whether running the whole files could change nothing: every test that is meant passes, or none could be built. */
function isEnough(listing: Listing, { candidates }: SuitePlan): boolean {
  const { run, touched } = listing;
  const isUnbuilt = ({ unreported }: FileResults): boolean =>
    unreported.status === 'aborted' && unreported.stage === 'source-build';
  if (run.stop || [...run.files.values()].every(isUnbuilt)) return true;
  const reported = touched.map(({ name }) => name);
  const hasAll = candidates
    .flatMap(({ names }) => names)
    .every((name) => testsNamed(name, reported).length > 0);
  const passing = touchedWith(listing, 'passed');
  const hasEachFile = listing.files.every((file) => passing.some((test) => test.file === file));
  return hasAll && hasEachFile && passing.length === touched.length;
}

function namedTargets({ file, names }: CandidateFile): Target[] {
  if (names.length === 0) return [{ file, name: '', selector: [] }];
  return names.map((name) => ({ file, name, selector: [name] }));
}

function classify(
  { project }: SelectContext,
  plan: SuitePlan,
  run: TestRun,
): Pick<Listing, 'eligible' | 'touched'> {
  const reported = reportedTests(run);
  const parts = plan.candidates.map((candidate) => {
    const own = reported.filter(({ file }) => file === candidate.file);
    const names = own.map(({ name }) => name);
    const isNamed = candidate.names.length > 0;
    const meant = new Set(
      isNamed
        ? candidate.names.flatMap((wanted) => testsNamed(wanted, names))
        : touchedTests(candidate, project.fix.read(candidate.file) ?? '', names),
    );
    const touched = own.filter(({ name }) => meant.has(name));
    return { eligible: isNamed ? touched : own, touched };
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

export function scoreOf(listing: Listing): number {
  const [passed, failed] = [touchedWith(listing, 'passed'), touchedWith(listing, 'failed')];
  return 2 * passed.length + failed.length - (listing.run.stop ? 1 : 0) - (lacksModule(listing) ? 0.5 : 0);
}

function loadsAll(listing: Listing): boolean {
  return (
    !lacksModule(listing) && listing.files.every((file) => (listing.run.files.get(file)?.tests.size ?? 0) > 0)
  );
}

function lacksModule({ run, touched }: Listing): boolean {
  return touched.some((target) =>
    /Cannot find (?:module|package)/.test(signatureIn(resultIn(run, target))?.message ?? ''),
  );
}

function errorsIn({ run, touched }: Listing): string[] {
  const wholeFiles = [...run.files.keys()].map((file) => ({ file, name: '' }));
  return [...touched, ...wholeFiles].flatMap((test) => judgeIn(run, test).message ?? []);
}
