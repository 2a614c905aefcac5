import type { Finding, TestId } from '../model/result.js';
import { firstLine, listSome } from '../model/text.js';
import { judge, signatureIn } from '../verdict/judge.js';
import type { Case } from './case.js';
import { emptyFinding, shortId } from './findings.js';
import { type Round, sightingIn, type Target } from './round.js';
import type { FixRun, SuitePlan } from './run-at-fix.js';
import { Trail } from './trail.js';

export interface Selection {
  trails: Trail[];
  /** Why the other tests are not followed. */
  findings: Finding[];
  /** The runs at the base that made the selection. */
  baseRounds: Round[];
  /** Whether those were runs of the whole files. */
  ranWhole: boolean;
}

const MOST_FOLLOWED = 40;
// A bug that shows one time in three is then missed less than one time in a hundred.
const RUNS_FOR_RARE_BUG = 12;
const SECONDS_FOR_RARE_BUG = 15;
const MOST_COMMITS_INSIDE = 8;

/** The tests that are most often selected in the end: those that the change is about, if they pass at the fix. */
export function expectedTrails({ change }: Case, atFix: FixRun): Trail[] {
  const passing = change.base === change.fix ? [] : withStatus(atFix, atFix.touched, 'passed');
  return passing.map((target) => new Trail(target, change.base, change.fix));
}

/** Picks the regression tests by result: they pass at the fix and fail at the base, or fail with no fix. */
export async function selectTests(
  theCase: Case,
  suite: SuitePlan,
  atFix: FixRun,
  expected: readonly Trail[],
): Promise<Selection> {
  const { change } = theCase;
  const passing = withStatus(atFix, atFix.touched, 'passed');
  const failing = withStatus(atFix, atFix.touched, 'failed');

  const candidates = withStatus(atFix, atFix.eligible, 'passed');
  const needsBase = candidates.length > 0 && change.base !== change.fix;
  const narrowed = needsBase && atFix.isNarrowed ? await runNamedAtBase(theCase, atFix, passing) : undefined;
  const baseRounds = narrowed ?? (needsBase ? await runAtBase(theCase, atFix, passing) : []);
  const shows = (target: Target): boolean =>
    baseRounds.some((round) => showsBug(round, target, passing.includes(target)));
  const regressions = candidates.filter(shows);
  const huntsUnfixed = regressions.length === 0 || theCase.requests.some(({ name }) => name);
  if (!huntsUnfixed && failing.length > 0) {
    theCase.notes.push(
      `Still failing at the fix, and not followed: ${listSome(failing.map(({ name }) => name))}.`,
    );
  }
  const trails = [
    ...regressions.map(
      (target) => expected[passing.indexOf(target)] ?? new Trail(target, change.base, change.fix),
    ),
    ...(huntsUnfixed ? failing : []).map((target) => new Trail(target, change.head, undefined)),
  ];
  if (trails.length > MOST_FOLLOWED) {
    theCase.notes.push(`${trails.length} tests show a bug; only the first ${MOST_FOLLOWED} were followed.`);
  }

  const unloaded = suite.files.filter((file) => !atFix.eligible.some((target) => target.file === file));
  const findings = unusable(
    atFix.round,
    unloaded.map((file) => ({ file, name: '' })),
  );
  if (trails.length === 0) {
    const [baseRound] = baseRounds;
    if (passing.length === 0) findings.push(...unusable(atFix.round, atFix.touched));
    else findings.push(await notReproduced(theCase, atFix, passing, baseRound ?? atFix.round));
  }
  return { trails: trails.slice(0, MOST_FOLLOWED), findings, baseRounds, ranWhole: !narrowed };
}

function withStatus({ round }: FixRun, targets: readonly Target[], status: string): Target[] {
  return targets.filter((target) => sightingIn(round, target).status === status);
}

/** Undefined when no test shows a bug by itself. Beside its neighbours, or in another run, one still may. */
async function runNamedAtBase(
  { change }: Case,
  { prober }: FixRun,
  targets: Target[],
): Promise<Round[] | undefined> {
  const { rounds } = await prober.probe({
    commit: change.base,
    purpose: 'control',
    targets,
    form: prober.form,
  });
  return rounds.some((round) => targets.some((target) => showsBug(round, target, true))) ? rounds : undefined;
}

async function runAtBase(
  { change }: Case,
  { prober, eligible }: FixRun,
  passing: Target[],
): Promise<Round[]> {
  const request = {
    commit: change.base,
    purpose: 'control',
    targets: passing,
    filtered: false,
    form: prober.form,
  } as const;
  const enough = (rounds: readonly Round[]): boolean => {
    const last = rounds.at(-1) as Round;
    const seconds = rounds.reduce((sum, round) => sum + (round.stages.at(-1)?.seconds ?? 0), 0);
    const isQuiet = passing.some((target) => sightingIn(last, target).status === 'passed');
    return (
      !isQuiet ||
      seconds > SECONDS_FOR_RARE_BUG ||
      eligible.some((target) => showsBug(last, target, passing.includes(target)))
    );
  };
  return (await prober.probe({ ...request, runs: RUNS_FOR_RARE_BUG, until: enough })).rounds;
}

/** A run that ended early says something only about the tests that were then run alone. */
function showsBug(round: Round, target: Target, isTouched: boolean): boolean {
  const sighting = sightingIn(round, target);
  const signature = signatureIn(sighting);
  return (
    signature !== undefined && signature.kind !== 'missing-api' && (isTouched || sighting.status === 'failed')
  );
}

function unusable(round: Round, tests: readonly TestId[]): Finding[] {
  return tests.slice(0, MOST_FOLLOWED).map((test) => {
    const { stage = 'run', message = 'The runner reported no test.' } = judge(
      sightingIn(round, test),
      undefined,
    );
    return emptyFinding('unusable', [test], `At the fix it stops at the ${stage} stage: ${message}`);
  });
}

async function notReproduced(theCase: Case, atFix: FixRun, tests: Target[], atBase: Round): Promise<Finding> {
  const finding = (reason: string): Finding => ({
    ...emptyFinding('not-reproduced', tests.slice(0, MOST_FOLLOWED), reason),
    fixVerified: true,
    exitCodeOnly: atFix.prober.harness.exitCodeOnly,
  });
  const sightings = tests.map((test) => sightingIn(atBase, test));
  const missing = sightings.map(signatureIn).find((signature) => signature?.kind === 'missing-api');
  if (missing)
    return finding(`At the base they need something that this change adds: ${firstLine(missing.message)}`);
  const notRun = sightings.find((sighting) => sighting.status === 'not-run');
  if (notRun) return finding(`At the base they stop at the ${notRun.stage} stage: ${notRun.cause}`);
  const inside = await failureInsideChange(theCase, atFix, tests);
  if (!inside) return finding('They pass at the base as well as at the fix.');
  return finding(
    `They pass at the base but fail at ${shortId(inside)}: the bug was made and fixed inside this change.`,
  );
}

async function failureInsideChange(
  { change, history }: Case,
  { prober }: FixRun,
  targets: Target[],
): Promise<string | undefined> {
  let commit = history.get(change.fix)?.parents[0];
  for (let step = 0; commit !== undefined && step < MOST_COMMITS_INSIDE; step++) {
    if (
      commit === change.base ||
      change.base === change.fix ||
      history.get(change.base)?.parents.includes(commit)
    )
      break;
    const { rounds } = await prober.probe({ commit, purpose: 'control', targets, form: prober.form });
    const fails = (target: Target): boolean => rounds.some((round) => showsBug(round, target, false));
    if (targets.some(fails)) return commit;
    commit = history.get(commit)?.parents[0];
  }
  return undefined;
}
