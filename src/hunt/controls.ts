import { judge, type Sighting, signatureIn } from '../verdict/judge.js';
import { type Signature, sameFailure } from '../verdict/signature.js';
import type { Case } from './case.js';
import type { Prober } from './prober.js';
import { type Round, sightingIn } from './round.js';
import type { Selection } from './select-tests.js';
import type { Trail } from './trail.js';

const CONTROL_RUNS = 3;

/**
 * Runs the selected tests three times at the fix and where they fail, just as the search will run them,
 * and learns from that what each one's bug looks like.
 */
export async function runControls(
  theCase: Case,
  prober: Prober,
  { trails, baseRounds }: Selection,
): Promise<void> {
  const { change } = theCase;
  for (const trail of trails) learnBug(trail, trail.fix ? baseRounds : []);
  let rounds = await controlRounds(prober, trails);
  // A test that leans on its neighbours behaves only when they run too.
  if (!prober.harness.exitCodeOnly && trails.some((trail) => !behaves(trail, rounds))) {
    prober.filtered = false;
    rounds = await controlRounds(prober, trails);
    if (trails.some((trail) => trail.fix)) rounds.get(change.base)?.unshift(...baseRounds);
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
    verdicts.set(form, verdicts.get(form) ?? formHolds(prober, trails, form));
    return verdicts.get(form) as Promise<boolean>;
  };
}

function controlCommits(trails: readonly Trail[]): string[] {
  return [...new Set(trails.flatMap(({ fix, start }) => (fix ? [fix, start] : [start])))];
}

async function controlRounds(
  prober: Prober,
  targets: readonly Trail[],
  form = prober.form,
  runs = CONTROL_RUNS,
): Promise<Map<string, Round[]>> {
  const rounds = new Map<string, Round[]>();
  for (const commit of controlCommits(targets)) {
    rounds.set(commit, (await prober.probe({ commit, purpose: 'control', targets, form, runs })).rounds);
  }
  return rounds;
}

function behaves(trail: Trail, rounds: Map<string, Round[]>): boolean {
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
async function formHolds(prober: Prober, trails: readonly Trail[], form: string): Promise<boolean> {
  const rounds = await controlRounds(prober, trails, form, 1);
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
