import { asList, CONFIG_PATH } from '../config/schema.js';
import {
  type Change,
  committedChange,
  noBaseError,
  resolveRevision,
  uncommittedChange,
} from '../context/change.js';
import { type HuntContext, pathsMeantBy } from '../context/context.js';
import type { HuntOptions } from '../context/options.js';
import { configAt } from '../context/read-config.js';
import { withContext } from '../context/with-context.js';
import { withStore } from '../context/with-store.js';
import { readFileAt } from '../git/history.js';
import type { Store } from '../git/store.js';
import { Releases } from '../impact/releases.js';
import type { HuntResult } from '../model/result.js';
import { measureStrength } from '../strength/strength.js';
import { testSideOf } from '../transplant/test-side.js';
import { emptyFinding } from '../verdict/findings.js';
import { ancestorsToReplay } from './bisect/replay-order.js';
import { type Errand, huntSuite, type ReplayPlan, type SuiteResult } from './hunt-suite.js';
import { resultOf } from './result.js';
import { planSuites } from './select/plan-suites.js';

const NO_RUNNER = `No supported test runner was found for it. Set \`test\` in ${CONFIG_PATH} to the command that runs it.`;

/** Finds the commit that introduced the bug which a change's regression tests show. */
export function hunt(options: HuntOptions = {}): Promise<HuntResult> {
  const started = performance.now();
  return withStore(options, async (store, folder) => {
    const head = await resolveRevision(store, options.fix ?? 'HEAD');
    const huntChange = (change: Change): Promise<HuntResult> =>
      withContext({ store, folder, change, options, started }, (context) =>
        huntCase(context, options, started),
      );

    const uncommitted = await workingTreeChange(store, head, options);
    const fromWorkingTree = uncommitted && (await huntChange(uncommitted));
    if (fromWorkingTree?.findings.some(({ commits, complete }) => commits.length > 0 || !complete))
      return fromWorkingTree;
    // Unrelated work in progress must not hide a fix that is committed.
    const committed =
      uncommitted?.base === head || !uncommitted ? await committedChange(store, head, options) : undefined;
    if (!fromWorkingTree) {
      if (!committed) throw noBaseError(store);
      return huntChange(committed);
    }
    if (!committed || options.tests?.length) return fromWorkingTree;
    const fromCommit = await huntChange(committed);
    return fromCommit.findings.some(({ commits }) => commits.length > 0) ? fromCommit : fromWorkingTree;
  });
}

async function workingTreeChange(
  store: Store,
  head: string,
  options: HuntOptions,
): Promise<Change | undefined> {
  const named = (options.tests ?? []).flatMap(({ file }) => pathsMeantBy(file, store, options));
  if (options.fix !== undefined) {
    // With a revision named, only a test that exists nowhere else is taken from the working tree.
    const committed = await Promise.all(named.map((path) => readFileAt(store, head, path)));
    const isAtHead = head === (await resolveRevision(store, 'HEAD').catch(() => undefined));
    if (named.length === 0 || !isAtHead || committed.some((text) => text !== undefined)) return undefined;
  }
  const globs = asList(
    options.config?.['test-files'] ?? (await configAt(store, head).catch(() => undefined))?.['test-files'],
  );
  return uncommittedChange(
    store,
    head,
    options,
    named.length > 0 ? (path) => named.includes(path) : testSideOf(globs),
  );
}

async function huntCase(context: HuntContext, options: HuntOptions, started: number): Promise<HuntResult> {
  const { shard, sample } = options;
  const label = options.label === undefined ? undefined : await resolveRevision(context.store, options.label);
  const replay = label ? undefined : replayPlanOf(context, options);
  const suites = await huntSuites(context, { replay, label, releases: new Releases(context) });
  // After every search, so that mutants never take time from a verdict.
  const wantsStrength = context.config.strength && !label && !sample && (shard?.index ?? 1) === 1;
  const detectors = wantsStrength ? suites.flatMap(({ detector }) => detector ?? []) : [];
  if (wantsStrength && detectors.length === 0)
    context.notes.push(
      'Test strength was not measured: it needs a test that passes at the fix and fails before it.',
    );
  const strength = detectors.length > 0 ? await measureStrength(context, detectors) : undefined;
  return resultOf(context, suites, { label, shard, strength, seconds: (performance.now() - started) / 1000 });
}

function replayPlanOf(
  { history, change, config }: HuntContext,
  options: HuntOptions,
): ReplayPlan | undefined {
  if (!config.exhaustive && !options.shard && !options.sample) return undefined;
  return {
    commits: ancestorsToReplay(history, change.head, change.fix, options),
    isSample: options.sample !== undefined,
  };
}

async function huntSuites(context: HuntContext, errand: Errand): Promise<SuiteResult[]> {
  const { plans, withoutRunner } = await planSuites(context);
  const findings = withoutRunner.map((file) => emptyFinding('unusable', [{ file, name: '' }], NO_RUNNER));
  const results: SuiteResult[] = [{ findings, probes: [] }];
  for (const plan of plans) {
    // The figures are per ancestor, so only one suite is replayed.
    const hasReplayed = results.some(({ probes }) => probes.some(({ purpose }) => purpose === 'replay'));
    results.push(await huntSuite(context, plan, hasReplayed ? { ...errand, replay: undefined } : errand));
  }
  return results;
}
