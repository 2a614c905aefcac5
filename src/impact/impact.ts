import type { ChangeContext } from '../context/stage-contexts.js';
import { patchBetween } from '../git/diff.js';
import type { Branch, Excerpt, Impact } from '../model/impact.js';
import type { CommitInfo, Finding, Outcome } from '../model/result.js';
import { fixesTrailers } from '../report/impact-text.js';
import { likelyHunks } from './likely-hunks.js';
import { isPreRelease, pullRequestIn } from './release-names.js';
import { releaseRanges } from './release-ranges.js';
import type { Releases } from './releases.js';

/** Runs the test at a branch's newest commit. Resolves with undefined when the run shows nothing. */
export type BranchTester = (commit: string, info: CommitInfo | undefined) => Promise<Outcome | undefined>;

/** What the search knows beyond the finding. */
interface Search {
  /** Where the test was seen to fail. */
  start: string;
  /** The files that hold the code under test. */
  keyFiles: string[];
  testBranch: BranchTester | undefined;
}

const DAY_MS = 86_400_000;
const MAX_BRANCHES_TESTED = 10;

/** What a finished answer means for the project: which releases have the bug, and where to look for it. */
export async function impactOf(
  context: ChangeContext,
  finding: Finding,
  releases: Releases,
  { start, keyFiles, testBranch }: Search,
): Promise<Impact> {
  const { history, change } = context;
  const { verdict, evidence, mergedBy, fixVerified: isFixed } = finding;
  const isCause = verdict === 'culprit' || verdict === 'born-with-feature';
  const commits =
    verdict === 'candidates'
      ? evidence.filter(({ role }) => role === 'oldest-failure').map(({ commit }) => commit)
      : finding.commits;
  const [first = start] = commits;
  const { tags, branches } = await releases.affectedBy({ commits, isCause, start, isFixed });
  const tested: Branch[] = branches.toReversed();
  for (const [index, branch] of tested.slice(0, MAX_BRANCHES_TESTED).entries()) {
    const outcome = await testBranch?.(branch.commit, releases.branchTips.get(branch.commit));
    if (outcome) tested[index] = { ...branch, outcome };
  }
  const names = tags.map(({ name }) => name);
  const firstRelease = names.find((name) => !isPreRelease(name)) ?? names[0];
  const timeOf = (commit: string): number => Date.parse(history.get(commit)?.date ?? '') || 0;
  const pullRequest = isCause ? pullRequestIn(history.get(mergedBy ?? first)?.subject ?? '') : undefined;
  return {
    atLeast: !isCause && verdict !== 'since-first-commit',
    days: Math.max(0, Math.floor((timeOf(change.head) - timeOf(mergedBy ?? first)) / DAY_MS)),
    releases: names,
    ranges: releaseRanges(await releases.allTags(), names),
    ...(firstRelease === undefined ? {} : { firstRelease }),
    branches: tested,
    ...(pullRequest === undefined ? {} : { pullRequest }),
    hunks: isCause ? await hunksOf(context, first, keyFiles, isFixed) : [],
    trailers: fixesTrailers(finding, (commit) => history.get(commit)),
  };
}

async function hunksOf(
  context: ChangeContext,
  commit: string,
  keyFiles: string[],
  isFixed: boolean,
): Promise<Excerpt[]> {
  const { store, history, change, project, fixedFiles } = context;
  const [base] = history.get(commit)?.parents ?? [];
  if (base === undefined) return [];
  const [patch, fixPatch] = await Promise.all([
    patchBetween(store, { base, fix: commit }),
    isFixed && fixedFiles.length > 0 ? patchBetween(store, change, fixedFiles) : '',
  ]);
  return likelyHunks(patch, {
    fixPatch,
    paths: keyFiles,
    isProduction: project.isProduction,
  });
}
