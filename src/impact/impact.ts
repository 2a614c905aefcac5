import { patchBetween } from '../git/diff.js';
import type { Ref } from '../git/refs.js';
import type { BisectSession } from '../hunt/bisect/session.js';
import type { TestHistory } from '../hunt/bisect/test-history.js';
import type { Branch, Excerpt, Impact } from '../model/impact.js';
import type { Finding } from '../model/result.js';
import { fixesTrailers } from '../report/impact-text.js';
import { isProse } from '../transplant/test-side.js';
import { likelyHunks } from './likely-hunks.js';
import { isPreRelease, pullRequestIn } from './release-names.js';
import type { Releases } from './releases.js';

const DAY_MS = 86_400_000;
const MAX_BRANCHES_TESTED = 10;

/** What a finished answer means for the project: which releases have the bug, and where to look for it. */
export async function impactOf(
  session: BisectSession,
  test: TestHistory,
  finding: Finding,
  releases: Releases,
): Promise<Impact> {
  const { history, change } = session.context;
  const { verdict, evidence, mergedBy } = finding;
  const isCause = verdict === 'culprit' || verdict === 'born-with-feature';
  const commits =
    verdict === 'candidates'
      ? evidence.filter(({ role }) => role === 'oldest-failure').map(({ commit }) => commit)
      : finding.commits;
  const [first = test.start] = commits;
  const { tags, branches } = await releases.affectedBy({
    commits,
    isCause,
    start: test.start,
    isFixed: test.fix !== undefined,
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
    branches: await withOutcomes(session, test, branches.toReversed()),
    ...(pullRequest === undefined ? {} : { pullRequest }),
    hunks: isCause ? await hunksOf(session, test, first) : [],
    trailers: fixesTrailers(finding, (commit) => history.get(commit)),
  };
}

async function withOutcomes(
  session: BisectSession,
  test: TestHistory,
  branches: readonly Ref[],
): Promise<Branch[]> {
  const tested: Branch[] = [...branches];
  if (!session.context.config['test-branches']) return tested;
  for (const [index, branch] of branches.slice(0, MAX_BRANCHES_TESTED).entries()) {
    const { outcome } = await session.trial(test, { commit: branch.commit, purpose: 'branch' });
    // One pass says little about a bug that shows only some of the time.
    if (outcome !== 'pass' || test.passesNeeded === 1) tested[index] = { ...branch, outcome };
  }
  return tested;
}

async function hunksOf(
  { context, space }: BisectSession,
  test: TestHistory,
  commit: string,
): Promise<Excerpt[]> {
  const { store, history, change, project, fixedFiles } = context;
  const [base] = history.get(commit)?.parents ?? [];
  if (base === undefined) return [];
  const [patch, fixPatch] = await Promise.all([
    patchBetween(store, { base, fix: commit }),
    test.fix && fixedFiles.length > 0 ? patchBetween(store, change, fixedFiles) : '',
  ]);
  return likelyHunks(patch, {
    fixPatch,
    paths: space.landmarks,
    isProduction: (path) => !project.isTestSide(path) && !isProse(path),
  });
}
