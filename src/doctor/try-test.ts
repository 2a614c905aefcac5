import { CodeHistory } from '../context/code-history.js';
import type { HuntContext } from '../context/context.js';
import { resultOf } from '../hunt/result.js';
import { cannotRunAtFix } from '../hunt/select/cannot-run.js';
import { type Listing, listTests, touchedWith } from '../hunt/select/list-tests.js';
import { planSuites } from '../hunt/select/plan-suites.js';
import { SuiteProgress } from '../hunt/suite-progress.js';
import { Releases } from '../impact/releases.js';
import type { Detected } from '../model/diagnosis.js';
import type { Finding, HuntResult } from '../model/result.js';
import { allDone } from '../process/all-done.js';
import { emptyFinding } from '../verdict/findings.js';
import { olderCommits } from './samples.js';

/** Which of a hunt's ways to install and run the tests may be tried. */
export type Ways = 'leanest' | 'all';

/** Runs the context's one test file as a hunt would, and then its first passing test at HEAD and in older commits. */
export async function tryTestFile(
  context: HuntContext,
  ways: Ways,
): Promise<{ result: HuntResult; detected: Detected[] }> {
  const mode = { kind: 'search' } as const;
  const releases = new Releases(context);
  const { plans, withoutRunner } = await planSuites(context);
  const suites = plans
    .slice(0, 1)
    .map((plan) => new SuiteProgress(context, plan, mode, releases, new CodeHistory(context)));
  const detected = [...(plans[0]?.detected ?? [])];
  for (const progress of suites) {
    await progress.untilStopped(async () => {
      const probers = await progress.newProbers();
      const listing = await listTests(context, progress.plan, ways === 'all' ? probers : probers.slice(0, 1));
      const { ownWay } = listing.probers.harness;
      if (ownWay) detected.push({ what: 'Own way', value: ownWay, source: 'the project' });
      const findings = [await runFirstPassing(context, listing)];
      progress.selection = { listing, tests: [], findings, notes: [], baseRuns: [], ranWhole: true };
    });
    await progress.finish();
  }
  const result = resultOf(context, {
    mode,
    suites,
    withoutRunner,
    releases,
    strength: undefined,
    seconds: 0,
  });
  return { result, detected };
}

async function runFirstPassing(context: HuntContext, listing: Listing): Promise<Finding> {
  const { probers, settings, touched } = listing;
  const [test] = touchedWith(listing, 'passed');
  if (!test)
    return cannotRunAtFix(context, listing, touched[0] ?? { file: probers.suite.files[0] ?? '', name: '' });
  const probe = probers.proberWith(settings);
  await allDone([context.change.head, ...olderCommits(context)], probers.jobs, (commit) =>
    probe({ commit, purpose: 'repeat', targets: [test] }),
  );
  return emptyFinding('not-reproduced', [test], 'It passes.');
}
