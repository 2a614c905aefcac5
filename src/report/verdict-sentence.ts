import type { Check, Evidence, Finding, HuntResult, LabelCheck } from '../model/result.js';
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
  const test = result.script ? 'the script' : finding.tests.length > 1 ? 'the tests' : 'the test';
  const [atFix, atBase] = hasFix(result) ? ['the fix, ', 'the base, '] : ['', ''];
  const named = (): string => listCommits(finding.commits, nameCommit);
  switch (finding.verdict) {
    case 'culprit':
      return finding.commits.length > 1
        ? `The bug was introduced on separate branches, by ${named()}.`
        : `The bug was introduced by ${named()}.`;
    case 'fixed-by':
      return `The bug was fixed ${finding.commits.length > 1 ? 'on separate branches, ' : ''}by ${named()}.`;
    case 'candidates':
      return candidatesSentence(finding, nameCommit, result.seeksFix ? FIXING : INTRODUCING);
    case 'born-with-feature':
      return `The bug came with the code that the fix repairs, added in ${named()}.`;
    case 'since-first-commit':
      return `The bug has been there since the first commit, ${named()}.`;
    case 'at-least-since':
      return finding.complete
        ? atLeastSinceSentence(finding, result, nameCommit)
        : `The bug is at least as old as ${named()}, and the search was stopped early.`;
    case 'not-reproduced':
      return `No bug was reproduced by ${test} at ${atBase}${nameCommit(result.base)}.`;
    case 'unusable':
      if (finding.evidence.length > 0) return `No commit can be named, because ${test} never passed.`;
      return finding.complete
        ? `Nothing was searched, because ${test} cannot be used at ${atFix}${nameCommit(result.fix)}.`
        : `The run was stopped before ${test} could be checked at ${atFix}${nameCommit(result.fix)}.`;
    case 'flaky':
      return `No commit can be named, because repeated runs of ${test} disagree.`;
  }
}

/** False when the result is about a script or an old revision, so that no commit in it is to be called the fix. */
export function hasFix({ script, seeksFix, fix, base }: HuntResult): boolean {
  return !seeksFix && !(script && fix === base);
}

/** Without a fix, the two controls are named after the flags that give them. */
export function roleOf({ role }: Evidence, result: HuntResult): Evidence['role'] | 'good' | 'bad' {
  if (hasFix(result)) return role;
  return role === 'fix' ? 'good' : role === 'base' ? 'bad' : role;
}

/** What weakens a finding, in fixed words. */
export function caveatsOf(
  { commits, complete, cure, fixVerified, exitCodeOnly }: Finding,
  { script }: HuntResult,
): string[] {
  return [
    commits.length > 0 && !fixVerified && !script
      ? 'No fix was verified: the test was not seen to pass with one.'
      : '',
    complete || cure ? '' : 'This is the best answer so far: a longer `time-limit` may narrow it down.',
    exitCodeOnly && !script ? 'The test command gave only an exit code, so the evidence is weaker.' : '',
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

const INTRODUCING = ['introduced', 'introducing'] as const;
const FIXING = ['fixed', 'fixing'] as const;

function candidatesSentence(
  finding: Finding,
  nameCommit: (id: string) => string,
  [did, doing]: readonly [string, string],
): string {
  const [likeliest] = finding.commits;
  if (likeliest === undefined) return `The commit that ${did} the bug could not be narrowed down.`;
  const ending = finding.complete ? '' : ', and the search was stopped early';
  return finding.commits.length === 1
    ? `The only candidate for ${doing} the bug is ${nameCommit(likeliest)}, which is not confirmed${ending}.`
    : `The bug was ${did} by one of ${finding.commits.length} commits, likeliest ${nameCommit(likeliest)}${ending}.`;
}

const MAX_NAMED = 5;

function listCommits(ids: readonly string[], nameCommit: (id: string) => string): string {
  const names = ids.slice(0, MAX_NAMED).map((id) => nameCommit(id));
  if (ids.length > MAX_NAMED) names.push(`${ids.length - MAX_NAMED} more`);
  const last = names.pop() ?? 'an unknown commit';
  return names.length > 0 ? `${names.join(', ')} and ${last}` : last;
}
