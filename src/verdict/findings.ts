import type { Finding, TestId, Verdict } from '../model/result.js';

/** A finding that names no commit. */
export function emptyFinding(verdict: Verdict, tests: readonly TestId[], reason: string): Finding {
  return {
    tests: tests.map(({ file, name }) => ({ file, name })),
    verdict,
    commits: [],
    complete: true,
    fixVerified: false,
    reason,
    evidence: [],
    suspects: [],
    alterations: [],
    exitCodeOnly: false,
  };
}

const STRONGEST_FIRST: readonly Verdict[] = [
  'fixed-by',
  'culprit',
  'born-with-feature',
  'since-first-commit',
  'candidates',
  'at-least-since',
  'flaky',
  'not-reproduced',
  'unusable',
];

export function isStronger(a: Finding, b: Finding): boolean {
  return STRONGEST_FIRST.indexOf(a.verdict) < STRONGEST_FIRST.indexOf(b.verdict);
}

export function answerKeyOf({ verdict, commits, complete, fixVerified, reason }: Finding): string {
  return JSON.stringify([verdict, commits.toSorted(), complete, fixVerified, commits.length > 0 || reason]);
}

/** Joins the tests that share an answer, and puts the strongest answers first. */
export function groupFindings(findings: readonly Finding[]): Finding[] {
  const groups = new Map<string, Finding>();
  for (const finding of findings) {
    const key = answerKeyOf(finding);
    const earlier = groups.get(key);
    const alterations = [...new Set([...(earlier?.alterations ?? []), ...finding.alterations])];
    groups.set(
      key,
      earlier ? { ...earlier, tests: [...earlier.tests, ...finding.tests], alterations } : finding,
    );
  }
  return [...groups.values()].sort((a, b) => placeOf(a) - placeOf(b));
}

/** A test that was tried and could not run may be the one that shows the bug, so it leads those that show none. */
function placeOf({ verdict, cure }: Finding): number {
  const wasTried = verdict === 'unusable' && cure !== undefined;
  return wasTried ? STRONGEST_FIRST.indexOf('not-reproduced') - 0.5 : STRONGEST_FIRST.indexOf(verdict);
}

export function isSameTest(a: TestId, b: TestId): boolean {
  return a.file === b.file && a.name === b.name;
}

export function shortId(commit: string): string {
  return commit.slice(0, 8);
}
