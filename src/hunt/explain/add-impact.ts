import type { ExplainContext } from '../../context/stage-contexts.js';
import { type BranchTester, impactOf } from '../../impact/impact.js';
import type { Releases } from '../../impact/releases.js';
import type { Finding } from '../../model/result.js';
import { answerKeyOf } from '../../verdict/findings.js';
import type { BisectSession } from '../bisect/session.js';
import type { TestHistory } from '../bisect/test-history.js';
import { testDiffsOf } from './test-diffs.js';

/** Adds the affected releases and the test's diffs. Findings with one answer are joined later, so only the first needs them. */
export async function addImpact(
  context: ExplainContext,
  session: BisectSession,
  releases: Releases,
  answers: Map<TestHistory, Finding>,
): Promise<void> {
  const done = new Set<string>();
  for (const test of session.tests) {
    const finding = answers.get(test);
    if (!finding?.commits.length || done.has(answerKeyOf(finding))) continue;
    done.add(answerKeyOf(finding));
    const testBranch: BranchTester = async (commit, info) => {
      const { outcome } = await session.experiment(test, { commit, info, purpose: 'branch' });
      // One pass says little about a bug that shows only some of the time.
      return outcome === 'pass' && test.passesNeeded > 1 ? undefined : outcome;
    };
    const testDiffs = await testDiffsOf({ context, session, test }, finding);
    const impact = await impactOf(context, finding, releases, {
      start: test.start,
      keyFiles: session.space.keyFiles,
      testBranch: context.config['test-branches'] ? testBranch : undefined,
    });
    answers.set(test, { ...finding, testDiffs, impact });
  }
}
