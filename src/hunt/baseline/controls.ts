import type { HuntContext } from '../../context/context.js';
import type { Prober } from '../../probe/prober.js';
import type { ProbeRequest, ProbeResult } from '../../probe/request.js';
import { type SpeculativeProbe, speculate } from '../../probe/schedule/speculative-probe.js';
import { resultIn, type TestRun } from '../../probe/test-run.js';
import { allDone } from '../../process/all-done.js';
import { judge, signatureIn, type TestResult } from '../../verdict/judge.js';
import { type Signature, sameFailure } from '../../verdict/signature.js';
import type { TestHistory } from '../bisect/test-history.js';
import type { Selection } from '../select/select-tests.js';

/** By commit. */
type Runs = Map<string, TestRun[]>;

/** The controls of the tests that are expected to be selected, begun while the selection is made. */
export interface HeadStart {
  tests: readonly TestHistory[];
  atFix: SpeculativeProbe<ProbeResult> | undefined;
}

const CONTROL_RUNS = 3;

export function beginControls(
  { change, workspace }: HuntContext,
  prober: Prober,
  tests: readonly TestHistory[],
): HeadStart {
  const request = controlRequest(change.fix, tests, prober.form, CONTROL_RUNS);
  const hasSpareJob = tests.length > 0 && workspace.jobs > 1;
  const atFix = hasSpareJob
    ? speculate((speculation) => prober.probe({ ...request, speculation }))
    : undefined;
  return { tests, atFix };
}

/**
 * Runs the selected tests three times at the fix and where they fail, just as the search will run them,
 * and learns from that what each one's bug looks like.
 */
export async function runControls(
  context: HuntContext,
  prober: Prober,
  selection: Selection,
  headStart: HeadStart,
): Promise<void> {
  const { change } = context;
  const { tests, baseRuns, ranWhole } = selection;
  for (const test of tests) learnBug(test, test.fix ? baseRuns : []);
  let runs = await firstRuns(context, prober, selection, headStart);
  runs = await undisturbed(context, prober, tests, runs);
  // A test that leans on its neighbours behaves only when they run too.
  if (!prober.harness.exitCodeOnly && tests.some((test) => !behaves(test, runs))) {
    prober.filtered = false;
    runs = await controlRuns(context, prober, tests, prober.form, CONTROL_RUNS);
    runs = await undisturbed(context, prober, tests, runs);
    if (ranWhole && tests.some((test) => test.fix)) runs.get(change.base)?.unshift(...baseRuns);
  }
  for (const test of tests) {
    learnBug(test, runs.get(test.start) ?? []);
    for (const commit of controlCommits([test])) {
      for (const run of runs.get(commit) ?? []) test.record(commit, resultIn(run, test));
      test.confirmed.add(commit);
    }
  }

  const verdicts = new Map<string, Promise<boolean>>();
  prober.trustsForm = (form) => {
    verdicts.set(form, verdicts.get(form) ?? formHolds(context, prober, tests, form));
    return verdicts.get(form) as Promise<boolean>;
  };
}

function controlCommits(tests: readonly TestHistory[]): string[] {
  return [...new Set(tests.flatMap(({ fix, start }) => (fix ? [fix, start] : [start])))];
}

async function firstRuns(
  context: HuntContext,
  prober: Prober,
  { tests, baseRuns, ranWhole }: Selection,
  { tests: expected, atFix }: HeadStart,
): Promise<Runs> {
  if (tests.length !== expected.length || tests.some((test, index) => test !== expected[index])) {
    await atFix?.cancel();
    return controlRuns(context, prober, tests, prober.form, CONTROL_RUNS);
  }
  atFix?.release();
  return runsAtControls(context, tests, async (commit) => {
    const isFix = commit === context.change.fix;
    if (isFix && atFix) return (await atFix.result).runs;
    // A selection that ran only these tests ran them just as a control does.
    const counted = isFix || ranWhole ? [] : baseRuns;
    const request = controlRequest(commit, tests, prober.form, CONTROL_RUNS - counted.length);
    return [...counted, ...(await prober.probe(request)).runs];
  });
}

/** The fix and the base have run side by side. If either misbehaved, they run again one after the other. */
async function undisturbed(
  context: HuntContext,
  prober: Prober,
  tests: readonly TestHistory[],
  runs: Runs,
): Promise<Runs> {
  const outcomesAt = (test: TestHistory, commit: string | undefined): string[] =>
    (runs.get(commit ?? '') ?? []).map((run) => judge(resultIn(run, test), test.bug).outcome);
  const isSteady = (test: TestHistory): boolean =>
    outcomesAt(test, test.fix).every((outcome) => outcome === 'pass') &&
    outcomesAt(test, test.start).every((outcome) => outcome === 'fail');
  if (tests.every(isSteady) || ![...runs.values()].flat().some(({ ranBesideOthers }) => ranBesideOthers))
    return runs;
  prober.company.forbid();
  // The runs that are set aside may have shown a test that is unsteady, so it gets as many chances again.
  return controlRuns(context, prober, tests, prober.form, 2 * CONTROL_RUNS);
}

function controlRuns(
  context: HuntContext,
  prober: Prober,
  targets: readonly TestHistory[],
  form: string | undefined,
  runs: number,
): Promise<Runs> {
  const probe = async (commit: string): Promise<TestRun[]> =>
    (await prober.probe(controlRequest(commit, targets, form, runs))).runs;
  return runsAtControls(context, targets, probe);
}

async function runsAtControls(
  { workspace }: HuntContext,
  tests: readonly TestHistory[],
  probe: (commit: string) => Promise<TestRun[]>,
): Promise<Runs> {
  const entryFor = async (commit: string): Promise<[string, TestRun[]]> => [commit, await probe(commit)];
  return new Map(await allDone(controlCommits(tests), workspace.jobs, entryFor));
}

function controlRequest(
  commit: string,
  targets: readonly TestHistory[],
  form: string | undefined,
  runs: number,
): ProbeRequest {
  return { commit, purpose: 'control', targets, form, runs };
}

function behaves(test: TestHistory, runs: Runs): boolean {
  const results = (commit: string): ReturnType<typeof resultIn>[] =>
    (runs.get(commit) ?? []).map((run) => resultIn(run, test));
  const passes = test.fix === undefined || results(test.fix).some(({ status }) => status === 'passed');
  return passes && results(test.start).some((result) => signatureIn(result) !== undefined);
}

function learnBug(test: TestHistory, runs: readonly TestRun[]): void {
  const signatures = runs.flatMap((run) => signatureIn(resultIn(run, test)) ?? []);
  const likes = (signature: Signature, textVaries: boolean): number =>
    signatures.filter((other) => sameFailure(signature, other, textVaries)).length;
  const [signature] = signatures.toSorted((a, b) => likes(b, false) - likes(a, false));
  if (signature) test.bug = { signature, textVaries: likes(signature, true) > likes(signature, false) };
}

/** Another way of running the tests counts only if it, too, passes at the fix and fails at the base. */
async function formHolds(
  context: HuntContext,
  prober: Prober,
  tests: readonly TestHistory[],
  form: string,
): Promise<boolean> {
  const runs = await controlRuns(context, prober, tests, form, 1);
  const resultAt = (test: TestHistory, commit: string): TestResult =>
    resultIn(runs.get(commit)?.[0] as TestRun, test);
  const holds = (test: TestHistory): boolean => {
    const { outcome, lacksApi } = judge(resultAt(test, test.start), test.bug);
    if (test.fix === undefined) return outcome === 'fail';
    // A cut-down test may word the bug otherwise. That the fix cures it shows that it is the bug.
    const showsBug = outcome === 'fail' || (outcome === 'fail-differently' && !lacksApi);
    return showsBug && resultAt(test, test.fix).status === 'passed';
  };
  if (!tests.every(holds)) return false;
  for (const test of tests) {
    const signature = signatureIn(resultAt(test, test.start));
    if (test.bug && signature) test.bug.variants = [...(test.bug.variants ?? []), signature];
  }
  return true;
}
