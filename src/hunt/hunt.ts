import { CodeHistory } from '../context/code-history.js';
import type { HuntContext } from '../context/context.js';
import type { HuntOptions } from '../context/options.js';
import { withContext } from '../context/with-context.js';
import { withStore } from '../context/with-store.js';
import { withFixReach } from '../impact/fix-reach.js';
import { Releases } from '../impact/releases.js';
import type { HuntResult } from '../model/result.js';
import { listSome } from '../model/text.js';
import { shortId } from '../verdict/findings.js';
import { worstOutcome } from '../verdict/judge.js';
import { beginControls } from './baseline/controls.js';
import { verifySuite } from './baseline/verified-suite.js';
import type { BisectSession } from './bisect/session.js';
import { huntLikeliestChange } from './choose-change.js';
import { addImpact } from './explain/add-impact.js';
import { checkLabel } from './explain/check-label.js';
import { explain } from './explain/explain.js';
import { findFixOf } from './explain/find-fix.js';
import { type WhenFixDoesNotLoad, withMissingToolchains } from './missing-toolchains.js';
import { type HuntMode, modeOf } from './mode.js';
import { investigate } from './prove/investigation.js';
import { prove } from './prove/prove.js';
import { resultOf } from './result.js';
import { type ListOptions, listTests } from './select/list-tests.js';
import { isNeedless, planSuites, type SuitePlan } from './select/plan-suites.js';
import { hasFixedTest, selectByOwnWays, selectTests } from './select/select-tests.js';
import { SuiteProgress } from './suite-progress.js';
import { strengthOfTests } from './test-strength.js';

/** Finds the commit that introduced the bug which a change's regression tests show. */
export function hunt(options: HuntOptions = {}): Promise<HuntResult> {
  const started = performance.now();
  return withStore(options, (store, folder) =>
    huntLikeliestChange(store, options, (change) =>
      withMissingToolchains(
        (work) => withContext({ store, folder, change, options, started }, work),
        (context, whenFixDoesNotLoad) => huntChange(context, options, started, whenFixDoesNotLoad),
      ),
    ),
  );
}

/** Finds the commit that fixed a bug, from tests or a script that fail at `bad` and pass at `good`, by default HEAD. */
export function findFix({ bad, good, ...options }: FixOptions): Promise<HuntResult> {
  return hunt({ ...options, fix: good, base: bad, bad, isFix: false, seeksFix: true });
}

export type FixOptions = { bad: string } & Pick<
  HuntOptions,
  'repo' | 'good' | 'tests' | 'script' | 'configFile' | 'config' | 'remote' | 'signal' | 'onEvent'
>;

async function huntChange(
  context: HuntContext,
  options: HuntOptions,
  started: number,
  whenFixDoesNotLoad: WhenFixDoesNotLoad | undefined,
): Promise<HuntResult> {
  const mode = await modeOf(context, options);
  const releases = new Releases(context);
  const code = new CodeHistory(context);
  const { plans, withoutRunner } = await planSuites(context);
  const suites: SuiteProgress[] = [];
  const answered = (): SuitePlan[] =>
    suites.filter(({ suite }) => suite && hasFixedTest(suite)).map(({ plan }) => plan);
  const showsFix = (): boolean => answered().length > 0;
  const search = (progress: SuiteProgress): Promise<void> => {
    // The figures of a replay are per ancestor, so only one suite is replayed.
    const hasReplayed = suites.some((suite) => suite.probes().some(({ purpose }) => purpose === 'replay'));
    return progress.untilStopped(() =>
      searchSuite(context, progress, hasReplayed ? { kind: 'search' } : mode, releases),
    );
  };
  for (const plan of plans) {
    if (isNeedless(plan, answered(), context)) {
      context.notes.push(`Did not run ${listSome(plan.files)}, because other tests showed the bug.`);
      continue;
    }
    const progress = new SuiteProgress(context, plan, mode, releases, code);
    suites.push(progress);
    const isBesideAnswer = showsFix() && context.requests.length === 0;
    await progress.untilStopped(() =>
      selectAndVerify(context, progress, isBesideAnswer, { whenFixDoesNotLoad }),
    );
    if (progress.suite && hasFixedTest(progress.suite)) await search(progress);
  }
  // The project's own ways are slow, so every suite gets its lean run first.
  for (const progress of suites) {
    if (showsFix()) break;
    await progress.untilStopped(() => reselectByOwnWays(context, progress));
    if (progress.suite && hasFixedTest(progress.suite)) await search(progress);
  }
  context.notes.push(...suites.flatMap(({ selection }) => selection?.notes ?? []));
  // A test that still fails is hunted only when the change fixes none, or when the user named it.
  for (const progress of suites.filter(({ suite }) => suite?.tests.length && !hasFixedTest(suite))) {
    if (showsFix() && !context.requests.some(({ name }) => name)) progress.setAside();
    else await search(progress);
  }
  await Promise.all(suites.map((suite) => suite.finish()));
  // After every search, so that mutants never take time from a verdict.
  const strength = await strengthOfTests(context, mode, suites);
  const seconds = (performance.now() - started) / 1000;
  return resultOf(context, {
    mode,
    suites,
    withoutRunner,
    releases,
    strength,
    seconds,
    overrides: options.config,
  });
}

// Each stage adds to `progress`, which gives the best answer so far if the hunt is stopped.

async function selectAndVerify(
  context: HuntContext,
  progress: SuiteProgress,
  isBesideAnswer: boolean,
  { reach = 'touched-first', whenFixDoesNotLoad }: ListOptions = {},
): Promise<void> {
  const { plan } = progress;
  // Beside an answer, another suite is worth neither a larger install nor the wait for a rare bug.
  const harnesses = isBesideAnswer ? 1 : plan.harnesses.length;

  // Select: find the tests that pass at the fix and fail at the base.
  const listing = await listTests(context, plan, (await progress.newProbers()).slice(0, harnesses), {
    reach,
    whenFixDoesNotLoad,
  });
  const headStart = beginControls(context, listing);
  const selection = await selectTests(context, listing, !isBesideAnswer).catch(headStart.cancelAndThrow);
  if (listing.isGuessed && !hasFixedTest(selection)) {
    await headStart.atFix?.cancel();
    return selectAndVerify(context, progress, isBesideAnswer, { reach: 'whole-files' });
  }
  progress.select(selection);

  // Baseline: run them as the search will, and learn how each one fails.
  const suite = await verifySuite(context, selection, headStart);
  if (suite.needsNewListing) {
    await progress.forgetCachedRuns();
    return selectAndVerify(context, progress, isBesideAnswer);
  }
  progress.suite = suite;
}

async function reselectByOwnWays(context: HuntContext, progress: SuiteProgress): Promise<void> {
  const { selection: lean, plan } = progress;
  const selection = lean && (await selectByOwnWays(context, plan, lean));
  if (!selection || selection === lean) return;
  progress.select(selection);
  progress.suite = undefined;
  progress.suite = await verifySuite(context, selection, beginControls(context, selection.listing));
}

async function searchSuite(
  context: HuntContext,
  progress: SuiteProgress,
  mode: HuntMode,
  releases: Releases,
): Promise<void> {
  // Bisect, prove and explain: find where each test starts to fail, check what that shows, and say so.
  const sessions = await progress.openSessions();
  context.emit({ type: 'phase', text: 'Searching the history' });
  for (const session of sessions) {
    if (mode.kind === 'search' && mode.good) await verifyGood(context, session, mode.good);
    if (mode.kind === 'fixed') {
      for (const test of session.eachTest())
        progress.answers.set(test, await withFixReach(await findFixOf({ context, session, test }), releases));
    } else if (mode.kind === 'label') {
      for (const test of session.tests)
        progress.labelChecks.push(
          await checkLabel(investigate(context, session, test, progress.code), mode.commit),
        );
    } else if (mode.kind !== 'sample') await bisectAndExplain(context, session, progress);
  }
  if (sessions[0] && 'commits' in mode) await replay(context, sessions[0], mode, progress);
  if (mode.kind === 'fixed') return;
  for (const session of sessions) await addImpact(context, session, releases, progress.answers);
}

/** A pass there bounds the search as any other does. Anything else is only noted. */
async function verifyGood({ notes }: HuntContext, session: BisectSession, good: string): Promise<void> {
  await session.observe([good], 'search');
  const outcome = worstOutcome(session.tests.flatMap((test) => test.outcomeAt(good) ?? []));
  const what = outcome === 'fail' ? 'has the bug too' : 'gave no pass';
  if (outcome !== 'pass')
    notes.push(`The good revision, ${shortId(good)}, ${what}, so it did not limit the search.`);
}

async function bisectAndExplain(
  context: HuntContext,
  session: BisectSession,
  progress: SuiteProgress,
): Promise<void> {
  for (const test of session.eachTest()) {
    const investigation = investigate(context, session, test, progress.code);
    progress.answers.set(test, explain(investigation, await prove(investigation)));
  }
}

/** Runs every commit of the mode, and then searches again with all that they showed. */
async function replay(
  context: HuntContext,
  session: BisectSession,
  { kind, commits }: Extract<HuntMode, { commits: unknown }>,
  progress: SuiteProgress,
): Promise<void> {
  const { answers } = progress;
  context.emit({ type: 'phase', text: `Replaying ${commits.length} ancestors` });
  // Until the replay is over, it may yet show a later break than the one that the search found.
  for (const [test, finding] of answers) answers.set(test, { ...finding, complete: false });
  await session.observe(commits, 'replay');
  if (kind === 'sample') return;
  for (const test of session.tests) answers.delete(test);
  await bisectAndExplain(context, session, progress);
}
