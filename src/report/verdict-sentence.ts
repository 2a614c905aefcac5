import type { Check, Finding, HuntResult, LabelCheck } from '../model/result.js';
import { counted } from './survey-figures.js';

const DAY_MS = 86_400_000;

/**
 * The verdict in one plain sentence. It holds no repository text other than what `nameCommit` returns,
 * so a renderer can use it without escaping. A passing parent shows only that this test does not detect
 * the bug there, so no sentence says that the code worked before.
 */
export function verdictSentence(
  finding: Finding,
  result: HuntResult,
  nameCommit: (id: string) => string,
): string {
  const test = finding.tests.length > 1 ? 'the tests' : 'the test';
  const named = (): string => listCommits(finding.commits, nameCommit);
  switch (finding.verdict) {
    case 'culprit':
      return finding.commits.length > 1
        ? `The bug was introduced on separate branches, by ${named()}.`
        : `The bug was introduced by ${named()}.`;
    case 'candidates':
      return candidatesSentence(finding, nameCommit);
    case 'born-with-feature':
      return `The bug came with the code that the fix repairs, added in ${named()}.`;
    case 'since-first-commit':
      return `The bug has been there since the first commit, ${named()}.`;
    case 'at-least-since':
      return finding.complete
        ? atLeastSinceSentence(finding, result, nameCommit)
        : `The bug is at least as old as ${named()}, and the search was stopped early.`;
    case 'not-reproduced':
      return `No bug was reproduced by ${test} at the base, ${nameCommit(result.base)}.`;
    case 'unusable':
      if (finding.evidence.length > 0) return `No commit can be named, because ${test} never passed.`;
      return finding.complete
        ? `Nothing was searched, because ${test} cannot be used at the fix, ${nameCommit(result.fix)}.`
        : `The run was stopped before ${test} could be checked at the fix, ${nameCommit(result.fix)}.`;
    case 'flaky':
      return `No commit can be named, because repeated runs of ${test} disagree.`;
  }
}

/** What weakens a finding, in fixed words. */
export function caveatsOf({ commits, complete, cure, fixVerified, exitCodeOnly }: Finding): string[] {
  return [
    commits.length > 0 && !fixVerified ? 'No fix was verified: the test was not seen to pass with one.' : '',
    complete || cure ? '' : 'This is the best answer so far: a longer `time-limit` may narrow it down.',
    exitCodeOnly ? 'The test command gave only an exit code, so the evidence is weaker.' : '',
  ].filter(Boolean);
}

export function labelSentence({ commit, verdict }: LabelCheck): string {
  return `The label ${commit.slice(0, 8)} is ${verdict}.`;
}

/** Says what a maintainer asks first: whether the bug is recent, and whether it was released. */
function atLeastSinceSentence(
  { commits, impact, writtenIn }: Finding,
  { commitInfo, fix }: HuntResult,
  nameCommit: (id: string) => string,
): string {
  const [oldest = ''] = commits;
  const days = Math.floor(
    (Date.parse(commitInfo[fix]?.date ?? '') - Date.parse(commitInfo[oldest]?.date ?? '')) / DAY_MS,
  );
  const age = days >= 1 ? `, ${ageOf(days)} before the fix` : '';
  // A tag's name is text from the repository, so only one that is plainly a version is written here.
  const release = /^v?\d+(?:\.\d+)*$/.exec(impact?.firstRelease ?? '')?.[0];
  const since = `at least as old as ${listCommits(commits, nameCommit)}${age}`;
  const known = release
    ? `The bug is in every release since ${release}, and is ${since}`
    : `The bug is ${since}`;
  return writtenIn
    ? `${known}; its code was probably written in ${nameCommit(writtenIn)}, which is not verified.`
    : `${known}, where the evidence stops.`;
}

function ageOf(days: number): string {
  if (days >= 730) return counted(Math.floor(days / 365), 'year');
  return days >= 60 ? counted(Math.floor(days / 30), 'month') : counted(days, 'day');
}

const CHECK_RESULTS: Record<Check['result'], string> = {
  held: 'Held',
  failed: 'Failed',
  'not-made': 'Not made',
};

export function checkSentence({ result, detail }: Check): string {
  return `${CHECK_RESULTS[result]}: ${detail}`;
}

function candidatesSentence(finding: Finding, nameCommit: (id: string) => string): string {
  const [likeliest] = finding.commits;
  if (likeliest === undefined) return 'The commit that introduced the bug could not be narrowed down.';
  const ending = finding.complete ? '' : ', and the search was stopped early';
  return finding.commits.length === 1
    ? `The only candidate for introducing the bug is ${nameCommit(likeliest)}, which is not confirmed${ending}.`
    : `The bug was introduced by one of ${finding.commits.length} commits, likeliest ${nameCommit(likeliest)}${ending}.`;
}

const MAX_NAMED = 5;

function listCommits(ids: readonly string[], nameCommit: (id: string) => string): string {
  const names = ids.slice(0, MAX_NAMED).map((id) => nameCommit(id));
  if (ids.length > MAX_NAMED) names.push(`${ids.length - MAX_NAMED} more`);
  const last = names.pop() ?? 'an unknown commit';
  return names.length > 0 ? `${names.join(', ')} and ${last}` : last;
}
