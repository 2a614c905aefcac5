import type { Suite } from '../ecosystems/ecosystem.js';
import { UsageError } from '../model/errors.js';
import { listSome } from '../model/text.js';
import { type Nomination, testsNamed, touchedTests } from '../transplant/nominate.js';
import { signatureIn } from '../verdict/judge.js';
import type { FileSightings } from '../verdict/sightings.js';
import type { Case } from './case.js';
import type { ProbeRecord } from './probe-log.js';
import { Prober } from './prober.js';
import type { ResultCache } from './result-cache.js';
import { type Round, reportedTests, sightingIn, type Target } from './round.js';

/** The suite's first run, which shows what tests there are and how to run them. */
export interface FixRun {
  prober: Prober;
  round: Round;
  /** Whether the tests that the user did not name were left out. */
  isNarrowed: boolean;
  /** The tests that may count: all, unless the user named some. */
  eligible: Target[];
  /** Those that the change seems to be about. */
  touched: Target[];
}

export interface SuitePlan extends Suite {
  nominations: Nomination[];
  carried: string[];
  addedData: Record<string, string>;
  results: ResultCache;
}

// A run may take this many times as long as at the fix before it counts as a hang.
const HANG_FACTOR = 6;
const LEAST_RUN_LIMIT_MS = 10_000;

/** Tries the harnesses in turn at the fix, and keeps the first under which the most tests pass. */
export async function runAtFix(theCase: Case, suite: SuitePlan, records: ProbeRecord[][]): Promise<FixRun> {
  let best: FixRun | undefined;
  for (const harness of suite.harnesses) {
    const prober = new Prober(theCase, harness, suite, records);
    const titles = harness.exitCodeOnly ? undefined : titlesIn(suite);
    const narrowed = titles && (await discover(theCase, suite, prober, titles));
    const run = narrowed && isEnough(narrowed, suite) ? narrowed : await discover(theCase, suite, prober);
    const { round } = run;
    prober.form = prober.lastAnswerAt(theCase.change.fix)?.treatment?.form;
    const runMs = (round.stages.at(-1)?.seconds ?? 0) * 1000;
    const limits = prober.runLimitsMs;
    limits.selected = Math.min(limits.selected, Math.max(LEAST_RUN_LIMIT_MS, runMs * HANG_FACTOR));
    if (!run.isNarrowed) limits.whole = limits.selected;

    const improves = !best || scoreOf(run) > scoreOf(best);
    best = improves ? run : best;
    // A test that fails in the same way with more tools is not failing for want of them.
    if (round.stop?.stage === 'fixup' || (loadsAll(run, suite) && (passesSome(run) || !improves))) break;
  }
  const chosen = best as FixRun;
  for (const nomination of suite.nominations) checkNames(nomination, chosen.round);
  return chosen;
}

async function discover(theCase: Case, suite: SuitePlan, prober: Prober, titles?: string[]): Promise<FixRun> {
  // An exit code names no tests, so the user's names are taken on trust.
  const targets = prober.harness.exitCodeOnly ? suite.nominations.flatMap(namedTargets) : [];
  const request = { commit: theCase.change.fix, purpose: 'control', targets, titles } as const;
  const [round] = (await prober.probe({ ...request, filtered: targets.length > 0 })).rounds as [Round];
  return { prober, round, isNarrowed: titles !== undefined, ...classify(theCase, suite, round) };
}

/** The last part of each name, less any parameters, when the user has named the tests of every file. */
function titlesIn({ nominations }: SuitePlan): string[] | undefined {
  const titles = nominations
    .flatMap(({ names }) => (names.length > 0 ? names : ['']))
    .map(
      (name) =>
        name
          .replace(/\[.*| #\d+$/s, '')
          .split(/ > |::/)
          .at(-1) ?? '',
    );
  return titles.every((title) => /^\w/.test(title)) ? titles : undefined;
}

/** Whether the rest of the files could change nothing: every named test passes, or none could be built. */
function isEnough(run: FixRun, { nominations }: SuitePlan): boolean {
  const { round, touched } = run;
  const isUnbuilt = ({ unreported }: FileSightings): boolean =>
    unreported.status === 'aborted' && unreported.stage === 'source-build';
  if (round.stop || [...round.files.values()].every(isUnbuilt)) return true;
  const reported = touched.map(({ name }) => name);
  const hasAll = nominations.every(({ names }) =>
    names.every((name) => testsNamed(name, reported).length > 0),
  );
  return hasAll && countWith(run, 'passed') === touched.length;
}

function namedTargets({ file, names }: Nomination): Target[] {
  return names.length > 0
    ? names.map((name) => ({ file, name, selector: [name] }))
    : [{ file, name: '', selector: [] }];
}

function classify(
  { project }: Case,
  { nominations }: SuitePlan,
  round: Round,
): Pick<FixRun, 'eligible' | 'touched'> {
  const reported = reportedTests(round);
  const parts = nominations.map((nomination) => {
    const own = reported.filter(({ file }) => file === nomination.file);
    const names = own.map(({ name }) => name);
    const asked = nomination.names.flatMap((wanted) => testsNamed(wanted, names));
    const isAsked = nomination.names.length > 0;
    const touched = new Set(
      isAsked ? asked : touchedTests(nomination, project.fix.read(nomination.file) ?? '', names),
    );
    const touchedTargets = own.filter(({ name }) => touched.has(name));
    return { eligible: isAsked ? touchedTargets : own, touched: touchedTargets };
  });
  return {
    eligible: parts.flatMap(({ eligible }) => eligible),
    touched: parts.flatMap(({ touched }) => touched),
  };
}

function checkNames({ file, names }: Nomination, round: Round): void {
  const sightings = round.files.get(file);
  const reported = [...(sightings?.tests.keys() ?? [])];
  const unknown = names.find((wanted) => testsNamed(wanted, reported).length === 0);
  if (unknown === undefined || reported.length === 0 || sightings?.unreported.status === 'aborted') return;
  const quoted = reported.map((name) => `"${name}"`);
  throw new UsageError(`${file} has no test named "${unknown}".`, `Its tests are ${listSome(quoted, 10)}.`);
}

function countWith({ round, touched }: FixRun, status: 'passed' | 'failed'): number {
  return touched.filter((target) => sightingIn(round, target).status === status).length;
}

function passesSome(run: FixRun): boolean {
  return countWith(run, 'passed') > 0;
}

function scoreOf(run: FixRun): number {
  return 2 * countWith(run, 'passed') + countWith(run, 'failed') + (run.round.stop ? -1 : 0);
}

function loadsAll({ round, touched }: FixRun, { files }: SuitePlan): boolean {
  const lacksModule = touched.some((target) =>
    /Cannot find (?:module|package)/.test(signatureIn(sightingIn(round, target))?.message ?? ''),
  );
  return !lacksModule && files.every((file) => (round.files.get(file)?.tests.size ?? 0) > 0);
}
