import type { Finding, HuntResult, LabelCheck } from '../model/result.js';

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
        ? `The bug is at least as old as ${named()}, where the evidence stops.`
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
