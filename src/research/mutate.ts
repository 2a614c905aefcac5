import { posix } from 'node:path';
import { resolveRevision, uncommittedChange } from '../context/change.js';
import { type HuntContext, pathsMeantBy } from '../context/context.js';
import type { HuntOptions } from '../context/options.js';
import { withContext } from '../context/with-context.js';
import { withStore } from '../context/with-store.js';
import { hasGrammar, LANGUAGES } from '../ecosystems/table.js';
import { listTests } from '../hunt/select/list-tests.js';
import { planSuites } from '../hunt/select/plan-suites.js';
import { UsageError } from '../model/errors.js';
import type { Strength } from '../model/strength.js';
import { listSome, mentions } from '../model/text.js';
import { strengthOf } from '../mutation/figures.js';
import { lineStartsOf, type Subject, subjectOf } from '../mutation/subject.js';
import { openResultCache } from '../probe/cache/result-cache.js';
import { ProbeLog } from '../probe/log.js';
import { probersFor } from '../probe/prober.js';
import { resultIn } from '../probe/test-run.js';
import { Detector } from '../strength/detector.js';
import { measureMutants } from '../strength/measure-mutants.js';
import { LARGEST_MUTATED_FILE } from '../strength/strength.js';
import { MutantTrials } from '../strength/try-mutants.js';

export interface MutateOptions extends Pick<HuntOptions, 'repo' | 'config' | 'signal' | 'onEvent'> {
  file: string;
  /** Counted from 1, with both ends included. */
  lines: readonly { first: number; last: number }[];
  /** By default HEAD, with the working tree on top. */
  revision?: string;
  /** The tests to build and run the mutants with. By default a few that name the file; with none, nothing runs. */
  tests?: HuntOptions['tests'];
}

const MAX_GUESSED_TESTS = 3;
const ONLY_PARSED = 'so the mutants were parsed, but neither built nor run';

/** Generates and filters mutants of any lines, and runs tests on the rest. */
export function mutate(options: MutateOptions): Promise<Strength> {
  const started = performance.now();
  return withStore({ ...options, fix: options.revision }, async (store, folder) => {
    const head = await resolveRevision(store, options.revision ?? 'HEAD');
    const uncommitted = options.revision
      ? undefined
      : await uncommittedChange(store, head, { base: head }, () => true);
    const change = uncommitted ?? { head, fix: head, base: head };
    return withContext({ store, folder, change, options, started }, async (context) => {
      const subject = await subjectMeantBy(context, options);
      const requests = options.tests
        ? context.requests
        : likelyTests(context, subject).map((file) => ({ file }));
      const detectors = requests.length > 0 ? await detectorsOf({ ...context, requests }) : [];
      const trials = new MutantTrials(context, detectors);
      const files = listSome([...new Set(requests.map(({ file }) => file))]);
      const isLoaded = await trials.isLoaded(subject);
      const obstacle =
        requests.length === 0
          ? 'No test was chosen'
          : `No test in ${files} ${detectors.length === 0 ? 'passes' : `loads ${subject.path}`}`;
      const note = isLoaded
        ? `Ran the tests of ${files}.`
        : `${obstacle}, ${ONLY_PARSED}. Name one with --test.`;
      const notes = isLoaded === undefined ? [] : [note];
      const plan = { subjects: [subject], reverts: undefined, detectors, trials, notes, started };
      const { trials: done, ...circumstances } = await measureMutants(context, plan);
      return strengthOf(
        done.map(({ mutant }) => mutant),
        circumstances,
      );
    });
  });
}

async function subjectMeantBy(
  { store, project, config }: HuntContext,
  options: MutateOptions,
): Promise<Subject> {
  const path = pathsMeantBy(options.file, store, options).find((one) => project.fix.has(one));
  if (path === undefined)
    throw new UsageError(
      `There is no file "${options.file}".`,
      'Give its path from the top of the repository.',
    );
  const text = project.fix.read(path);
  if (text === undefined || text.length > LARGEST_MUTATED_FILE)
    throw new UsageError(`${path} is larger than 512 KiB.`, 'Choose a smaller file.');
  if (!hasGrammar(path) && !config['model-url']) {
    const languages = LANGUAGES.flatMap(({ sourceFiles }) => Object.keys(sourceFiles)).join(', ');
    throw new UsageError(
      `There are no rules for the language of ${path}.`,
      `Choose a file in one of ${languages}, or name a model with --model-url.`,
    );
  }
  const lineCount = lineStartsOf(text).length - 1;
  const bad = options.lines.find(({ first, last }) => !(first >= 1 && first <= last && last <= lineCount));
  if (bad)
    throw new UsageError(`${path} has no lines ${bad.first}-${bad.last}.`, `Choose from 1-${lineCount}.`);
  const ranges = options.lines.map(({ first, last }) => ({ start: first, count: last - first + 1 }));
  return subjectOf(path, text, ranges);
}

/** The file itself if it holds tests, then those named after it, those that name it, and its neighbours. */
function likelyTests({ project, ecosystem }: HuntContext, { path }: Subject): string[] {
  const stem = posix.parse(path).name;
  const rankOf = (file: string): number =>
    [
      file === path,
      posix.basename(file).toLowerCase().includes(stem.toLowerCase()),
      mentions(project.fix.read(file) ?? '', stem),
      posix.dirname(file) === posix.dirname(path),
      true,
    ].indexOf(true);
  const ranked = project.fix.paths
    .filter((file) =>
      file === path ? ecosystem.hasInlineTests?.(file, project) : ecosystem.isTestFile(file, project),
    )
    .map((file) => ({ file, rank: rankOf(file) }))
    .sort((a, b) => a.rank - b.rank || a.file.length - b.file.length);
  return ranked
    .filter(({ rank }) => rank === ranked[0]?.rank)
    .slice(0, MAX_GUESSED_TESTS)
    .map(({ file }) => file);
}

async function detectorsOf(context: HuntContext): Promise<Detector[]> {
  const detectors: Detector[] = [];
  try {
    context.emit({ type: 'phase', text: 'Running the tests as they are' });
    for (const plan of (await planSuites(context)).plans) {
      const byHarness = probersFor(context, plan, await openResultCache(context, plan), new ProbeLog());
      const listing = await listTests(context, plan, byHarness);
      const { probers, settings, run: listingRun, eligible: targets } = listing;
      const filtered = plan.candidates.some(({ names }) => names.length > 0);
      const probe = probers.proberWith({ ...settings, filtered });
      // Once more, just as the mutants will be run.
      const { fix } = context.change;
      const request = { commit: fix, purpose: 'control', targets, variant: settings.variant } as const;
      const runs = [listingRun, ...(targets.length > 0 ? (await probe(request)).runs : [])];
      const passing = targets.filter((test) => runs.every((run) => resultIn(run, test).status === 'passed'));
      if (passing.length > 0) detectors.push(new Detector(fix, probe, listingRun, passing));
    }
  } catch (error) {
    if (!context.workspace.signal.aborted) throw error;
  }
  return detectors;
}
