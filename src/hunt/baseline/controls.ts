import type { BaselineContext } from '../../context/stage-contexts.js';
import type { VariantId } from '../../model/recipe.js';
import type { SuiteProbers } from '../../probe/prober.js';
import type { ProbeResult, RunSettings } from '../../probe/request.js';
import { type SpeculativeProbe, speculate } from '../../probe/schedule/speculative-probe.js';
import { judgeIn, resultIn, type TestRun } from '../../probe/test-run.js';
import { allDone } from '../../process/all-done.js';
import { isSameTest } from '../../verdict/findings.js';
import { signatureIn } from '../../verdict/judge.js';
import { type Signature, sameFailure } from '../../verdict/signature.js';
import { type Listing, touchedWith } from '../select/list-tests.js';
import { CONTROL_RUNS, type RegressionTest, type Selection } from '../select/select-tests.js';

/** By commit. */
export type ControlRuns = Map<string, TestRun[]>;

/** The tests under control, and how they are run. */
export interface Controls {
  context: BaselineContext;
  probers: SuiteProbers;
  settings: RunSettings;
  tests: readonly RegressionTest[];
}

/** The controls at the fix for the tests that are likely to be selected, built while the selection is made. */
export interface HeadStart {
  listing: Listing;
  tests: readonly RegressionTest[];
  atFix: SpeculativeProbe<ProbeResult> | undefined;
  cancelAndThrow(error: unknown): Promise<never>;
}

export function beginControls({ change }: BaselineContext, listing: Listing): HeadStart {
  const { probers, settings } = listing;
  const likely = change.base === change.fix ? [] : touchedWith(listing, 'passed');
  const tests = likely.map((target) => ({ ...target, start: change.base, fix: change.fix }));
  const request = {
    commit: change.fix,
    targets: tests,
    variant: settings.variant,
    runs: CONTROL_RUNS - countedAtFix(listing).length,
  };
  const atFix =
    tests.length > 0 && probers.jobs > 1
      ? speculate((speculation) =>
          probers.proberWith(settings)({ ...request, purpose: 'control', speculation }),
        )
      : undefined;
  const cancelAndThrow = async (error: unknown): Promise<never> => {
    await atFix?.cancel();
    throw error;
  };
  return { listing, tests, atFix, cancelAndThrow };
}

/**
 * Runs the selected tests three times at the fix and where they fail, just as the search will run them.
 * Resolves with the settings under which they behave, and with copies of the tests that know their bugs.
 */
export async function runControls(
  context: BaselineContext,
  selection: Selection,
  headStart: HeadStart,
): Promise<{ controls: Controls; runs: ControlRuns }> {
  const { listing, baseRuns, ranWhole } = selection;
  const wasForeseen = listing === headStart.listing && isSameList(selection.tests, headStart.tests);
  const tests = wasForeseen ? headStart.tests : selection.tests.map((test) => ({ ...test }));
  for (const test of tests) learnBug(test, test.fix ? baseRuns : []);
  let controls: Controls = { context, probers: listing.probers, settings: listing.settings, tests };
  if (!wasForeseen) await headStart.atFix?.cancel();
  const first = afterSelection(controls, selection, wasForeseen ? headStart.atFix : undefined);
  let runs = await undisturbed(controls, await first);

  // A test that depends on its neighbours behaves only when they run too.
  if (!listing.probers.harness.exitCodeOnly && tests.some((test) => !behaves(test, runs))) {
    const whole = { ...controls, settings: { ...controls.settings, filtered: false } };
    const wholeRuns = await undisturbed(whole, await runAtControls(whole, CONTROL_RUNS));
    if (ranWhole && tests.some((test) => test.fix)) wholeRuns.get(context.change.base)?.unshift(...baseRuns);
    // Whole files reach less far back, so a test that behaves in neither way must not impose them on the others.
    const [alone = 0, together = 0] = [runs, wholeRuns].map(
      (own) => tests.filter((test) => behaves(test, own)).length,
    );
    if (alone === 0 || together > alone) [controls, runs] = [whole, wholeRuns];
  }
  for (const test of tests) learnBug(test, runs.get(test.start) ?? []);
  return { controls, runs };
}

export function runAtControls(controls: Controls, runs: number, variant?: VariantId): Promise<ControlRuns> {
  return atEachControl(controls, (commit) => runAt(controls, commit, runs, variant));
}

export function controlCommits({ fix, start }: RegressionTest): string[] {
  return fix ? [fix, start] : [start];
}

function isSameList(selected: readonly RegressionTest[], foreseen: readonly RegressionTest[]): boolean {
  const isForeseen = (test: RegressionTest, index: number): boolean =>
    test.fix !== undefined && isSameTest(test, foreseen[index] as RegressionTest);
  return selected.length === foreseen.length && selected.every(isForeseen);
}

/** The run that listed or selected the tests counts as the first of the three, if the others agree with it. */
function afterSelection(
  controls: Controls,
  { listing, baseRuns, ranWhole }: Selection,
  atFix: HeadStart['atFix'],
): Promise<ControlRuns> {
  const { fix, base } = controls.context.change;
  atFix?.release();
  return atEachControl(controls, async (commit) => {
    // A selection that ran only these tests ran them just as a control does.
    const wasControl =
      commit !== fix && !ranWhole && touchedWith(listing, 'passed').length === controls.tests.length;
    const atBase = wasControl ? baseRuns : baseRuns.slice(0, 1);
    const earlier = commit === fix ? countedAtFix(listing) : commit === base ? atBase : [];
    const lacking = CONTROL_RUNS - earlier.length;
    const runs =
      commit === fix && atFix
        ? (await atFix.result).runs
        : lacking > 0
          ? await runAt(controls, commit, lacking)
          : [];
    const all = [...earlier, ...runs];
    const counts = earlier.length === 0 || wasControl || isSteadyAt(controls, commit, all);
    return counts ? all : [...runs, ...(await runAt(controls, commit, earlier.length))];
  });
}

function countedAtFix({ run }: Listing): TestRun[] {
  return run.isOutdated ? [] : [run];
}

/** Whether every run passes each test that the commit fixes, and shows the bug of each that starts from it. */
function isSteadyAt({ tests }: Controls, commit: string, runs: readonly TestRun[]): boolean {
  const always = (outcome: string, test: RegressionTest): boolean =>
    runs.every((run) => judgeIn(run, test).outcome === outcome);
  return tests.every(
    (test) =>
      (test.fix !== commit || always('pass', test)) && (test.start !== commit || always('fail', test)),
  );
}

/** The fix and the base may have run side by side. If either misbehaved, they run again one after the other. */
async function undisturbed(controls: Controls, runs: ControlRuns): Promise<ControlRuns> {
  const isSteady = [...runs].every(([commit, own]) => isSteadyAt(controls, commit, own));
  if (isSteady || ![...runs.values()].flat().some(({ tookShortcut }) => tookShortcut)) return runs;
  controls.probers.isolation.forbidOverlap();
  // The runs that are set aside may have shown a flaky test, so it gets as many chances to show that again.
  return runAtControls(controls, 2 * CONTROL_RUNS);
}

async function atEachControl(
  { probers, tests }: Controls,
  runsAt: (commit: string) => Promise<TestRun[]>,
): Promise<ControlRuns> {
  const commits = [...new Set(tests.flatMap(controlCommits))];
  // With one job, the base was built last.
  if (probers.jobs === 1) commits.reverse();
  const entryFor = async (commit: string): Promise<[string, TestRun[]]> => [commit, await runsAt(commit)];
  return new Map(await allDone(commits, probers.jobs, entryFor));
}

async function runAt(
  { probers, settings, tests }: Controls,
  commit: string,
  runs: number,
  variant: VariantId | undefined = settings.variant,
): Promise<TestRun[]> {
  return (await probers.proberWith(settings)({ commit, purpose: 'control', targets: tests, variant, runs }))
    .runs;
}

function behaves(test: RegressionTest, runs: ControlRuns): boolean {
  const passes = !test.fix || runs.get(test.fix)?.some((run) => resultIn(run, test).status === 'passed');
  const fails = runs.get(test.start)?.some((run) => signatureIn(resultIn(run, test)));
  return passes === true && fails === true;
}

/** The bug is the commonest failure. Its text varies when more runs agree once the text is disregarded. */
function learnBug(test: RegressionTest, runs: readonly TestRun[]): void {
  const signatures = runs.flatMap((run) => signatureIn(resultIn(run, test)) ?? []);
  const countLike = (signature: Signature, textVaries: boolean): number =>
    signatures.filter((other) => sameFailure(signature, other, textVaries)).length;
  const [signature] = signatures.toSorted((a, b) => countLike(b, false) - countLike(a, false));
  if (signature)
    test.bug = { signature, textVaries: countLike(signature, true) > countLike(signature, false) };
}
