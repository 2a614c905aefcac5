import { allDone } from '../process/all-done.js';
import { judge, type Sighting, signatureIn } from '../verdict/judge.js';
import { type Signature, sameFailure } from '../verdict/signature.js';
import type { Case } from './case.js';
import { beginEarly, type EarlyProbe } from './early-probe.js';
import type { ProbeAnswer, ProbeRequest } from './probe-request.js';
import type { Prober } from './prober.js';
import { type Round, sightingIn } from './round.js';
import type { Selection } from './select-tests.js';
import type { Trail } from './trail.js';

/** By commit. */
type Rounds = Map<string, Round[]>;

/** The controls of the tests that are expected to be selected, begun while the selection is made. */
export interface HeadStart {
  trails: readonly Trail[];
  atFix: EarlyProbe<ProbeAnswer> | undefined;
}

const CONTROL_RUNS = 3;

export function beginControls({ change, site }: Case, prober: Prober, trails: readonly Trail[]): HeadStart {
  const request = controlRequest(change.fix, trails, prober.form, CONTROL_RUNS);
  const hasSpareJob = trails.length > 0 && site.jobs > 1;
  const atFix = hasSpareJob ? beginEarly((advance) => prober.probe({ ...request, advance })) : undefined;
  return { trails, atFix };
}

/**
 * Runs the selected tests three times at the fix and where they fail, just as the search will run them,
 * and learns from that what each one's bug looks like.
 */
export async function runControls(
  theCase: Case,
  prober: Prober,
  selection: Selection,
  headStart: HeadStart,
): Promise<void> {
  const { change } = theCase;
  const { trails, baseRounds, ranWhole } = selection;
  for (const trail of trails) learnBug(trail, trail.fix ? baseRounds : []);
  let rounds = await firstRounds(theCase, prober, selection, headStart);
  rounds = await undisturbed(theCase, prober, trails, rounds);
  // A test that leans on its neighbours behaves only when they run too.
  if (!prober.harness.exitCodeOnly && trails.some((trail) => !behaves(trail, rounds))) {
    prober.filtered = false;
    rounds = await controlRounds(theCase, prober, trails, prober.form, CONTROL_RUNS);
    rounds = await undisturbed(theCase, prober, trails, rounds);
    if (ranWhole && trails.some((trail) => trail.fix)) rounds.get(change.base)?.unshift(...baseRounds);
  }
  for (const trail of trails) {
    learnBug(trail, rounds.get(trail.start) ?? []);
    for (const commit of controlCommits([trail])) {
      for (const round of rounds.get(commit) ?? []) trail.record(commit, sightingIn(round, trail));
      trail.confirmed.add(commit);
    }
  }

  const verdicts = new Map<string, Promise<boolean>>();
  prober.trustsForm = (form) => {
    verdicts.set(form, verdicts.get(form) ?? formHolds(theCase, prober, trails, form));
    return verdicts.get(form) as Promise<boolean>;
  };
}

function controlCommits(trails: readonly Trail[]): string[] {
  return [...new Set(trails.flatMap(({ fix, start }) => (fix ? [fix, start] : [start])))];
}

async function firstRounds(
  theCase: Case,
  prober: Prober,
  { trails, baseRounds, ranWhole }: Selection,
  { trails: expected, atFix }: HeadStart,
): Promise<Rounds> {
  if (trails.length !== expected.length || trails.some((trail, index) => trail !== expected[index])) {
    await atFix?.cancel();
    return controlRounds(theCase, prober, trails, prober.form, CONTROL_RUNS);
  }
  atFix?.release();
  return roundsAtControls(theCase, trails, async (commit) => {
    const isFix = commit === theCase.change.fix;
    if (isFix && atFix) return (await atFix.result).rounds;
    // A selection that ran only these tests ran them just as a control does.
    const counted = isFix || ranWhole ? [] : baseRounds;
    const request = controlRequest(commit, trails, prober.form, CONTROL_RUNS - counted.length);
    return [...counted, ...(await prober.probe(request)).rounds];
  });
}

/** The fix and the base have run side by side. If either misbehaved, they run again one after the other. */
async function undisturbed(
  theCase: Case,
  prober: Prober,
  trails: readonly Trail[],
  rounds: Rounds,
): Promise<Rounds> {
  const outcomesAt = (trail: Trail, commit: string | undefined): string[] =>
    (rounds.get(commit ?? '') ?? []).map((round) => judge(sightingIn(round, trail), trail.bug).outcome);
  const isSteady = (trail: Trail): boolean =>
    outcomesAt(trail, trail.fix).every((outcome) => outcome === 'pass') &&
    outcomesAt(trail, trail.start).every((outcome) => outcome === 'fail');
  if (trails.every(isSteady) || ![...rounds.values()].flat().some(({ hadCompany }) => hadCompany))
    return rounds;
  prober.company.forbid();
  // The runs that are set aside may have shown a test that is unsteady, so it gets as many chances again.
  return controlRounds(theCase, prober, trails, prober.form, 2 * CONTROL_RUNS);
}

function controlRounds(
  theCase: Case,
  prober: Prober,
  targets: readonly Trail[],
  form: string | undefined,
  runs: number,
): Promise<Rounds> {
  const probe = async (commit: string): Promise<Round[]> =>
    (await prober.probe(controlRequest(commit, targets, form, runs))).rounds;
  return roundsAtControls(theCase, targets, probe);
}

async function roundsAtControls(
  { site }: Case,
  trails: readonly Trail[],
  probe: (commit: string) => Promise<Round[]>,
): Promise<Rounds> {
  const entryFor = async (commit: string): Promise<[string, Round[]]> => [commit, await probe(commit)];
  return new Map(await allDone(controlCommits(trails), site.jobs, entryFor));
}

function controlRequest(
  commit: string,
  targets: readonly Trail[],
  form: string | undefined,
  runs: number,
): ProbeRequest {
  return { commit, purpose: 'control', targets, form, runs };
}

function behaves(trail: Trail, rounds: Rounds): boolean {
  const sightings = (commit: string): ReturnType<typeof sightingIn>[] =>
    (rounds.get(commit) ?? []).map((round) => sightingIn(round, trail));
  const passes = trail.fix === undefined || sightings(trail.fix).some(({ status }) => status === 'passed');
  return passes && sightings(trail.start).some((sighting) => signatureIn(sighting) !== undefined);
}

function learnBug(trail: Trail, rounds: readonly Round[]): void {
  const signatures = rounds.flatMap((round) => signatureIn(sightingIn(round, trail)) ?? []);
  const likes = (signature: Signature, textVaries: boolean): number =>
    signatures.filter((other) => sameFailure(signature, other, textVaries)).length;
  const [signature] = signatures.toSorted((a, b) => likes(b, false) - likes(a, false));
  if (signature) trail.bug = { signature, textVaries: likes(signature, true) > likes(signature, false) };
}

/** Another way of running the tests counts only if it, too, passes at the fix and fails at the base. */
async function formHolds(
  theCase: Case,
  prober: Prober,
  trails: readonly Trail[],
  form: string,
): Promise<boolean> {
  const rounds = await controlRounds(theCase, prober, trails, form, 1);
  const sightingAt = (trail: Trail, commit: string): Sighting =>
    sightingIn(rounds.get(commit)?.[0] as Round, trail);
  const holds = (trail: Trail): boolean => {
    const { outcome, lacksApi } = judge(sightingAt(trail, trail.start), trail.bug);
    if (trail.fix === undefined) return outcome === 'fail';
    // A cut-down test may word the bug otherwise. That the fix cures it shows that it is the bug.
    const showsBug = outcome === 'fail' || (outcome === 'fail-differently' && !lacksApi);
    return showsBug && sightingAt(trail, trail.fix).status === 'passed';
  };
  if (!trails.every(holds)) return false;
  for (const trail of trails) {
    const signature = signatureIn(sightingAt(trail, trail.start));
    if (trail.bug && signature) trail.bug.variants = [...(trail.bug.variants ?? []), signature];
  }
  return true;
}
