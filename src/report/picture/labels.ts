import type { Box } from '../../model/impact.js';
import { counted } from '../survey-figures.js';

const ROLES: Record<NonNullable<Box['role']>, string> = {
  fix: 'fix',
  base: 'base',
  culprit: 'CULPRIT',
  merge: 'merge',
  candidate: 'candidate',
  'oldest-failure': 'oldest failure',
  'last-pass': 'last pass',
};

const OUTCOMES: Record<Box['outcome'], string> = {
  pass: 'pass',
  fail: 'fail',
  'fail-differently': 'other failure',
  untestable: 'untestable',
  unknown: 'not run',
  mixed: 'mixed outcomes',
};

/** Such as "3 commits" and "fail (inferred)". They need no colour, and hold no repository text. */
export function labelOf({ commit, commits, run, outcome, role }: Box): [name: string, state: string] {
  const name =
    commits > 1
      ? counted(commits, role === 'candidate' ? 'candidate' : 'commit')
      : [commit.slice(0, 7), role && ROLES[role]].filter(Boolean).join(' ');
  const basis = run >= commits ? 'run' : run === 0 ? 'inferred' : `${run} run`;
  return [name, outcome === 'unknown' ? OUTCOMES.unknown : `${OUTCOMES[outcome]} (${basis})`];
}

export function wasRun({ commits, run }: Box): boolean {
  return run >= commits;
}

/** A result may come from anywhere, so an edge that leads nowhere, or backwards, is dropped. */
export function parentsIn(picture: readonly Box[], index: number): number[] {
  return [...new Set(picture[index]?.parents)].filter((parent) => parent > index && parent < picture.length);
}
