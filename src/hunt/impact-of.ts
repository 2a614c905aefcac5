import { patchBetween } from '../git/diff.js';
import type { Ref } from '../git/refs.js';
import type { Branch, Excerpt, Impact } from '../model/impact.js';
import type { Finding } from '../model/result.js';
import { fixesTrailers } from '../report/impact-text.js';
import { isProse } from '../transplant/test-side.js';
import { likelyHunks } from '../verdict/likely-hunks.js';
import { isPreRelease, pullRequestIn } from '../verdict/release-names.js';
import type { Pursuit } from './pursuit.js';
import type { Releases } from './releases.js';
import type { Trail } from './trail.js';

const DAY_MS = 86_400_000;
const MOST_BRANCHES_TESTED = 10;

/** What a finished answer means for the project: which releases have the bug, and where to look for it. */
export async function impactOf(
  pursuit: Pursuit,
  trail: Trail,
  finding: Finding,
  releases: Releases,
): Promise<Impact> {
  const { history, change } = pursuit.theCase;
  const { verdict, evidence, mergedBy } = finding;
  const isCause = verdict === 'culprit' || verdict === 'born-with-feature';
  const commits =
    verdict === 'candidates'
      ? evidence.filter(({ role }) => role === 'oldest-failure').map(({ commit }) => commit)
      : finding.commits;
  const [first = trail.start] = commits;
  const { tags, branches } = await releases.affectedBy({
    commits,
    isCause,
    start: trail.start,
    isFixed: trail.fix !== undefined,
  });
  const names = tags.map(({ name }) => name);
  const firstRelease = names.find((name) => !isPreRelease(name)) ?? names[0];
  const timeOf = (commit: string): number => Date.parse(history.get(commit)?.date ?? '') || 0;
  const pullRequest = isCause ? pullRequestIn(history.get(mergedBy ?? first)?.subject ?? '') : undefined;
  return {
    atLeast: !isCause && verdict !== 'since-first-commit',
    days: Math.max(0, Math.floor((timeOf(change.head) - timeOf(mergedBy ?? first)) / DAY_MS)),
    releases: names,
    ...(firstRelease === undefined ? {} : { firstRelease }),
    branches: await withOutcomes(pursuit, trail, branches.toReversed()),
    ...(pullRequest === undefined ? {} : { pullRequest }),
    hunks: isCause ? await hunksOf(pursuit, trail, first) : [],
    trailers: fixesTrailers(finding, (commit) => history.get(commit)),
  };
}

async function withOutcomes(pursuit: Pursuit, trail: Trail, branches: readonly Ref[]): Promise<Branch[]> {
  const tested: Branch[] = [...branches];
  if (!pursuit.theCase.config['test-branches']) return tested;
  for (const [index, branch] of branches.slice(0, MOST_BRANCHES_TESTED).entries()) {
    const { outcome } = await pursuit.trial(trail, { commit: branch.commit, purpose: 'branch' });
    // One pass says little about a bug that shows only some of the time.
    if (outcome !== 'pass' || trail.passesNeeded === 1) tested[index] = { ...branch, outcome };
  }
  return tested;
}

async function hunksOf({ theCase, terrain }: Pursuit, trail: Trail, commit: string): Promise<Excerpt[]> {
  const { store, history, change, project, fixedFiles } = theCase;
  const [base] = history.get(commit)?.parents ?? [];
  if (base === undefined) return [];
  const [patch, fixPatch] = await Promise.all([
    patchBetween(store, { base, fix: commit }),
    trail.fix && fixedFiles.length > 0 ? patchBetween(store, change, fixedFiles) : '',
  ]);
  return likelyHunks(patch, {
    fixPatch,
    paths: terrain.landmarks,
    isProduction: (path) => !project.isTestSide(path) && !isProse(path),
  });
}
