import { CONFIG_PATHS } from '../config/schema.js';
import { resolveRevision } from '../context/change.js';
import type { HuntContext } from '../context/context.js';
import type { HuntOptions } from '../context/options.js';
import { withContext } from '../context/with-context.js';
import { withStore } from '../context/with-store.js';
import { languageNameOf } from '../ecosystems/table.js';
import { withMissingToolchains } from '../hunt/missing-toolchains.js';
import type { Detected, Diagnosis, Trial } from '../model/diagnosis.js';
import type { HuntResult, Probe } from '../model/result.js';
import { shortId } from '../verdict/findings.js';
import { configLinesFor } from './config-lines.js';
import { sampleTestFiles } from './samples.js';
import { tryTestFile, type Ways } from './try-test.js';

export type DoctorOptions = Pick<
  HuntOptions,
  'repo' | 'configFile' | 'config' | 'remote' | 'signal' | 'onEvent'
>;

const OUT_OF_TIME = {
  ready: false,
  cause: 'The time ran out before the test had run at HEAD and in older commits.',
  cure: 'Raise `time-limit`.',
  config: [],
};

type InContext = Parameters<typeof withMissingToolchains>[0];

/** Shows whether firstfail can run a project's tests, by running one at HEAD and in two older commits. */
export function doctor(options: DoctorOptions = {}): Promise<Diagnosis> {
  const started = performance.now();
  return withStore(options, async (store, folder) => {
    const head = await resolveRevision(store, 'HEAD');
    const change = { head, fix: head, base: head };
    const contextFor =
      (...files: string[]): InContext =>
      (work) =>
        withContext(
          { store, folder, change, options: { ...options, tests: files.map((file) => ({ file })) }, started },
          work,
        );
    const [files, withoutTests] = await contextFor()(
      async (context) => [await sampleTestFiles(context), noTests(context)] as const,
    );
    // One file may need a service or a browser that the others do not, and no costlier way would bring that.
    const rounds: Ways[] = files.length > 1 ? ['leanest', 'all'] : ['all'];
    let first: Diagnosis | undefined;
    for (const ways of rounds) {
      for (const file of files) {
        const diagnosis = await diagnose(contextFor(file), file, ways);
        if (diagnosis.runs[0]?.works) return diagnosis;
        if (ways === 'all') first ??= diagnosis;
      }
    }
    return first ?? withoutTests;
  });
}

async function diagnose(inContext: InContext, file: string, ways: Ways): Promise<Diagnosis> {
  let detected: Detected[] = [];
  let linesFor: (trial: Trial | undefined, cure?: string) => string[] = () => [];
  const result = await withMissingToolchains(inContext, async (context) => {
    const tried = await tryTestFile(context, ways);
    detected = [
      { what: 'Language', value: languageNameOf(file), source: file },
      ...tried.detected,
      ...configured(context),
    ];
    const commands = context.project.ownCommands();
    linesFor = (trial, cure) => configLinesFor(trial, cure, commands);
    return tried.result;
  });
  const runs = trialsIn(result);
  const [atHead, ...older] = runs;
  const [finding] = result.findings;
  const known = { schemaVersion: 1 as const, detected, test: finding?.tests[0], runs, notes: result.notes };
  if (finding?.complete === false) return { ...known, ...OUT_OF_TIME };
  if (!atHead?.works || finding?.verdict === 'unusable') {
    const cause = finding?.reason?.replace(/^At the fix/, 'At HEAD');
    return { ...known, ready: false, cause, cure: finding?.cure, config: linesFor(atHead, finding?.cure) };
  }
  const [nearest] = older;
  if (!nearest || older.some(({ works }) => works)) return { ...known, ready: true, config: [] };
  return {
    ...known,
    ready: false,
    cause: `The test runs at HEAD, but at ${shortId(nearest.commit)} it stops at the ${nearest.stage} stage: ${nearest.message}`,
    cure: 'Write a fixup script that makes old commits build.',
    config: ['fixup: .github/firstfail-fixup.sh'],
  };
}

/** The last run of each commit, HEAD first. */
function trialsIn({ probes, commitInfo, fix }: HuntResult): Trial[] {
  const last = new Map<string, Probe>(probes.map((probe) => [probe.commit, probe]));
  return [...last.values()].map(({ commit, outcome, stage, cause, tests }) => {
    const message = cause ?? tests.find((test) => test.message)?.message;
    const hasRun = outcome !== 'untestable' || tests.some(({ lacksApi }) => lacksApi);
    const works = commit === fix ? outcome === 'pass' : hasRun;
    return { commit, date: commitInfo[commit]?.date ?? '', outcome, works, stage, message };
  });
}

function configured({ config, project }: HuntContext): Detected[] {
  const source = CONFIG_PATHS.find((path) => project.fix.has(path)) ?? 'your settings';
  const keys = Object.entries(config).flatMap(([key, value]) => (value === undefined ? [] : key));
  return keys.length > 0 ? [{ what: 'Settings', value: keys.join(', '), source }] : [];
}

function noTests(context: HuntContext): Diagnosis {
  return {
    schemaVersion: 1,
    ready: false,
    detected: configured(context),
    runs: [],
    cause: 'No test file of a known language was found at HEAD.',
    cure: 'Say which files are tests, and how to run one.',
    config: ['test-files: tests/**', ...configLinesFor(undefined, undefined, context.project.ownCommands())],
    notes: context.notes,
  };
}
