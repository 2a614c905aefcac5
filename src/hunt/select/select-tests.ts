import type { HuntContext } from '../../context/context.js';
import type { Finding, TestId } from '../../model/result.js';
import { firstLine, listSome } from '../../model/text.js';
import { resultIn, type Target, type TestRun } from '../../probe/test-run.js';
import { emptyFinding, shortId } from '../../verdict/findings.js';
import { judge, signatureIn } from '../../verdict/judge.js';
import { TestHistory } from '../bisect/test-history.js';
import type { FixRun, SuitePlan } from './list-tests.js';

export interface Selection {
  tests: TestHistory[];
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

/** The tests that are most often selected in the end: those that the change is about, if they pass at the fix. */
export function expectedTrails({ change }: HuntContext, atFix: FixRun): TestHistory[] {
  const passing = change.base === change.fix ? [] : withStatus(atFix, atFix.touched, 'passed');
  return passing.map((target) => new TestHistory(target, change.base, change.fix));
}

/** Picks the regression tests by result: they pass at the fix and fail at the base, or fail with no fix. */
export async function selectTests(
  context: HuntContext,
  suite: SuitePlan,
  atFix: FixRun,
  expected: readonly TestHistory[],
): Promise<Selection> {
  const { change } = context;
  const passing = withStatus(atFix, atFix.touched, 'passed');
  const failing = withStatus(atFix, atFix.touched, 'failed');

  const candidates = withStatus(atFix, atFix.eligible, 'passed');
  const needsBase = candidates.length > 0 && change.base !== change.fix;
  const narrowed = needsBase && atFix.isNarrowed ? await runNamedAtBase(context, atFix, passing) : undefined;
  const baseRuns = narrowed ?? (needsBase ? await runAtBase(context, atFix, passing) : []);
  const shows = (target: Target): boolean =>
    baseRuns.some((run) => showsBug(run, target, passing.includes(target)));
  const regressions = candidates.filter(shows);
  const huntsUnfixed = regressions.length === 0 || context.requests.some(({ name }) => name);
  if (!huntsUnfixed && failing.length > 0) {
    context.notes.push(
      `Still failing at the fix, and not followed: ${listSome(failing.map(({ name }) => name))}.`,
    );
  }
  const tests = [
    ...regressions.map(
      (target) => expected[passing.indexOf(target)] ?? new TestHistory(target, change.base, change.fix),
    ),
    ...(huntsUnfixed ? failing : []).map((target) => new TestHistory(target, change.head, undefined)),
  ];
  if (tests.length > MAX_FOLLOWED) {
    context.notes.push(`${tests.length} tests show a bug; only the first ${MAX_FOLLOWED} were followed.`);
  }

  const unloaded = suite.files.filter((file) => !atFix.eligible.some((target) => target.file === file));
  const findings = unusable(
    atFix.run,
    unloaded.map((file) => ({ file, name: '' })),
  );
  if (tests.length === 0) {
    const [baseRun] = baseRuns;
    if (passing.length === 0) findings.push(...unusable(atFix.run, atFix.touched));
    else findings.push(await notReproduced(context, atFix, passing, baseRun ?? atFix.run));
  }
  return { tests: tests.slice(0, MAX_FOLLOWED), findings, baseRuns, ranWhole: !narrowed };
}

function withStatus({ run }: FixRun, targets: readonly Target[], status: string): Target[] {
  return targets.filter((target) => resultIn(run, target).status === status);
}

/** Undefined when no test shows a bug by itself. Beside its neighbours, or in another run, one still may. */
async function runNamedAtBase(
  { change }: HuntContext,
  { prober }: FixRun,
  targets: Target[],
): Promise<TestRun[] | undefined> {
  const { runs } = await prober.probe({
    commit: change.base,
    purpose: 'control',
    targets,
    form: prober.form,
  });
  return runs.some((run) => targets.some((target) => showsBug(run, target, true))) ? runs : undefined;
}

async function runAtBase(
  { change }: HuntContext,
  { prober, eligible }: FixRun,
  passing: Target[],
): Promise<TestRun[]> {
  const request = {
    commit: change.base,
    purpose: 'control',
    targets: passing,
    filtered: false,
    form: prober.form,
  } as const;
  const enough = (runs: readonly TestRun[]): boolean => {
    const last = runs.at(-1) as TestRun;
    const seconds = runs.reduce((sum, run) => sum + (run.stages.at(-1)?.seconds ?? 0), 0);
    const isQuiet = passing.some((target) => resultIn(last, target).status === 'passed');
    return (
      !isQuiet ||
      seconds > SECONDS_FOR_RARE_BUG ||
      eligible.some((target) => showsBug(last, target, passing.includes(target)))
    );
  };
  return (await prober.probe({ ...request, runs: RUNS_FOR_RARE_BUG, until: enough })).runs;
}

/** A run that ended early says something only about the tests that were then run alone. */
function showsBug(run: TestRun, target: Target, isTouched: boolean): boolean {
  const result = resultIn(run, target);
  const signature = signatureIn(result);
  return (
    signature !== undefined && signature.kind !== 'missing-api' && (isTouched || result.status === 'failed')
  );
}

function unusable(run: TestRun, tests: readonly TestId[]): Finding[] {
  return tests.slice(0, MAX_FOLLOWED).map((test) => {
    const { stage = 'run', message = 'The runner reported no test.' } = judge(resultIn(run, test), undefined);
    return emptyFinding('unusable', [test], `At the fix it stops at the ${stage} stage: ${message}`);
  });
}

async function notReproduced(
  context: HuntContext,
  atFix: FixRun,
  tests: Target[],
  atBase: TestRun,
): Promise<Finding> {
  const finding = (reason: string): Finding => ({
    ...emptyFinding('not-reproduced', tests.slice(0, MAX_FOLLOWED), reason),
    fixVerified: true,
    exitCodeOnly: atFix.prober.harness.exitCodeOnly,
  });
  const results = tests.map((test) => resultIn(atBase, test));
  const missing = results.map(signatureIn).find((signature) => signature?.kind === 'missing-api');
  if (missing)
    return finding(`At the base they need something that this change adds: ${firstLine(missing.message)}`);
  const notRun = results.find((result) => result.status === 'not-run');
  if (notRun) return finding(`At the base they stop at the ${notRun.stage} stage: ${notRun.cause}`);
  const inside = await failureInsideChange(context, atFix, tests);
  if (!inside) return finding('They pass at the base as well as at the fix.');
  return finding(
    `They pass at the base but fail at ${shortId(inside)}: the bug was made and fixed inside this change.`,
  );
}

async function failureInsideChange(
  { change, history }: HuntContext,
  { prober }: FixRun,
  targets: Target[],
): Promise<string | undefined> {
  let commit = history.get(change.fix)?.parents[0];
  for (let step = 0; commit !== undefined && step < MAX_COMMITS_INSIDE; step++) {
    if (
      commit === change.base ||
      change.base === change.fix ||
      history.get(change.base)?.parents.includes(commit)
    )
      break;
    const { runs } = await prober.probe({ commit, purpose: 'control', targets, form: prober.form });
    const fails = (target: Target): boolean => runs.some((run) => showsBug(run, target, false));
    if (targets.some(fails)) return commit;
    commit = history.get(commit)?.parents[0];
  }
  return undefined;
}
