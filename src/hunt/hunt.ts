import { setMaxListeners } from 'node:events';
import { mergeConfig } from '../config/parse.js';
import { asList, CONFIG_PATH, type Config, milliseconds } from '../config/schema.js';
import { readFileAt } from '../git/history.js';
import type { Store } from '../git/store.js';
import type { Finding, HuntResult } from '../model/result.js';
import { Workers } from '../process/workers.js';
import { filesToCarry } from '../transplant/carried-files.js';
import { testSideOf } from '../transplant/test-side.js';
import { addedData } from './added-data.js';
import { type Case, openCase, pathsMeantBy } from './case.js';
import { type Change, committedChange, noBaseError, resolveRevision, uncommittedChange } from './change.js';
import { emptyFinding } from './findings.js';
import { type Errand, huntSuite, type ReplayPlan, type SuiteResult } from './hunt-suite.js';
import { nominate } from './nominations.js';
import type { HuntOptions } from './options.js';
import { configAt } from './read-config.js';
import { Releases } from './releases.js';
import { ancestorsToReplay } from './replay-order.js';
import { resultOf } from './result-of.js';
import { withStore } from './with-store.js';

const DEFAULT_TIME_LIMIT = '20m';
const NO_RUNNER = `No supported test runner was found for it. Set \`test\` in ${CONFIG_PATH} to the command that runs it.`;

/** Finds the commit that introduced the bug which a change's regression tests show. */
export function hunt(options: HuntOptions = {}): Promise<HuntResult> {
  const started = performance.now();
  return withStore(options, async (store, folder) => {
    const head = await resolveRevision(store, options.fix ?? 'HEAD');
    const huntChange = async (change: Change): Promise<HuntResult> => {
      const config = mergeConfig(await configAt(store, change.fix), options.config);
      const stopper = new AbortController();
      // Every running child listens.
      setMaxListeners(0, stopper.signal);
      const stop = (): void => stopper.abort();
      const timer = setTimeout(
        stop,
        Math.max(0, timeLimitOf(config, options) - (performance.now() - started)),
      );
      options.signal?.addEventListener('abort', stop);
      if (options.signal?.aborted) stop();
      const workers = new Workers();
      try {
        const theCase = await openCase({
          store,
          folder,
          change,
          config,
          options,
          workers,
          signal: stopper.signal,
        });
        const label = options.label === undefined ? undefined : await resolveRevision(store, options.label);
        const replay = label ? undefined : replayPlanOf(theCase, options);
        const suites = await huntSuites(theCase, { replay, label, releases: new Releases(theCase) });
        return resultOf(theCase, suites, {
          label,
          shard: options.shard,
          seconds: (performance.now() - started) / 1000,
        });
      } finally {
        workers.stop();
        clearTimeout(timer);
        options.signal?.removeEventListener('abort', stop);
      }
    };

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

function timeLimitOf(config: Config, options: HuntOptions): number {
  const isWholeReplay = config.exhaustive === true || options.shard !== undefined;
  // A replay of every ancestor is asked for in the knowledge that it takes long.
  return milliseconds(config['time-limit'] ?? (isWholeReplay ? '500h' : DEFAULT_TIME_LIMIT));
}

function replayPlanOf({ history, change, config }: Case, options: HuntOptions): ReplayPlan | undefined {
  if (!config.exhaustive && !options.shard && !options.sample) return undefined;
  return {
    commits: ancestorsToReplay(history, change.head, change.fix, options),
    isSample: options.sample !== undefined,
  };
}

async function huntSuites(theCase: Case, errand: Errand): Promise<SuiteResult[]> {
  const { project, ecosystem, changed } = theCase;
  const { runnable, unknown } = await nominate(theCase);
  const withoutRunner = (files: readonly string[]): Finding[] =>
    files.map((file) => emptyFinding('unusable', [{ file, name: '' }], NO_RUNNER));
  const results: SuiteResult[] = [{ findings: withoutRunner(unknown), probes: [] }];
  const suites =
    runnable.length > 0
      ? await ecosystem.suites(
          runnable.map(({ file }) => file),
          project,
        )
      : [];
  for (const suite of suites) {
    if (suite.harnesses.length === 0) {
      results.push({ findings: withoutRunner(suite.files), probes: [] });
      continue;
    }
    const carried = filesToCarry({
      ...project,
      testFiles: suite.files,
      imported: suite.imported,
      changed: changed.map(({ path }) => path),
      isTestFile: (path) => ecosystem.isTestFile(path, project),
    });
    const nominations = runnable.filter(({ file }) => suite.files.includes(file));
    // The figures are per ancestor, so only one suite is replayed.
    const hasReplayed = results.some(({ probes }) => probes.some(({ purpose }) => purpose === 'replay'));
    const plan = { ...suite, nominations, carried, addedData: await addedData(project, carried) };
    results.push(await huntSuite(theCase, plan, hasReplayed ? { ...errand, replay: undefined } : errand));
  }
  return results;
}
