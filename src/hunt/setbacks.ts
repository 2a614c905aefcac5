import type { Recipe, Setback } from '../ecosystems/ecosystem.js';
import { stageSchema } from '../model/result.js';
import { judge, signatureIn } from '../verdict/judge.js';
import { type Round, reportedTests, sightingIn, type Target } from './round.js';

/** One recipe's try at a commit. */
export interface Attempt {
  rounds: Round[];
  recipe: Recipe | undefined;
  /** Its place among the snapshot's recipes. */
  rung: number;
  /** Set when another recipe might do better. */
  stuckAt: Setback | undefined;
  others: Recipe[];
}

const SETBACKS: readonly Setback[] = [...stageSchema.options, 'fail-differently'];

/** Undefined when the round tells something about a test, or when another recipe would only hang again. */
export function setbackIn(round: Round, targets: readonly Target[]): Setback | undefined {
  const watched = targets.length > 0 ? targets : reportedTests(round);
  const judgements = watched.map((target) => judge(sightingIn(round, target), target.bug));
  if (timedOut(round, watched) || judgements.some(({ outcome }) => outcome === 'pass' || outcome === 'fail'))
    return undefined;
  if (judgements.some(({ outcome }) => outcome === 'fail-differently')) return 'fail-differently';
  return judgements[0]?.stage ?? 'test-build';
}

export function timedOut(round: Round, watched: readonly Target[]): boolean {
  const endings = [
    ...watched.map((target) => sightingIn(round, target)),
    ...[...round.files.values()].map((file) => file.unreported),
  ];
  return endings.some((sighting) => signatureIn(sighting)?.kind === 'timeout');
}

export function symptomsIn([round]: readonly Round[], targets: readonly Target[]): string {
  return targets.map((target) => round && judge(sightingIn(round, target), target.bug).symptom).join('\n');
}

export function hasRun({ stuckAt }: Pick<Attempt, 'stuckAt'>): boolean {
  return stuckAt === undefined || stuckAt === 'fail-differently';
}

export function improvesOn(earlier: Attempt, next: Attempt, targets: readonly Target[]): boolean {
  if (next.recipe?.provesOnlyPass) {
    return next.rounds.some((round) =>
      targets.some((target) => sightingIn(round, target).status === 'passed'),
    );
  }
  const progress = ({ stuckAt }: Attempt): number => (stuckAt ? SETBACKS.indexOf(stuckAt) : SETBACKS.length);
  return progress(next) > progress(earlier);
}
