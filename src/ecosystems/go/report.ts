import type { Failure, FileReport, Frame, ReportedTest } from '../../model/test-run.js';
import { jsonLines } from '../reports/json-lines.js';

/** How the paths that Go prints relate to the files at the fix. */
export interface Places {
  /** Undefined for a file outside the project. */
  pathOf(printed: string): string | undefined;
  lineAt(frame: Frame): string;
}

interface Event {
  Action: string;
  Test?: string;
  Output?: string;
}

interface Run {
  name: string;
  output: string;
  /** The last of run, pause, cont, pass, fail and skip. */
  action: string;
}

const CRASH = /^(?:panic: |fatal error: )/m;
const LOGGED = /^ +(\S+\.go):(\d+): ?/;
const STATUSES: Record<string, ReportedTest['status']> = { pass: 'passed', fail: 'failed', skip: 'skipped' };

/** Reads the events of test2json. `wanted` are the tests that were asked for. */
export function readGoReport(output: string, places: Places, wanted: readonly string[][] = []): FileReport {
  const runs = new Map<string, Run>();
  let outside = '';
  for (const { Action, Test, Output = '' } of jsonLines<Event>(output, /^\{"/)) {
    if (Test === undefined) {
      outside += Output;
      continue;
    }
    const run = runs.get(Test) ?? { name: Test, output: '', action: 'run' };
    if (Action === 'output') run.output += Output;
    else if (Action in STATUSES || ['run', 'pause', 'cont'].includes(Action)) {
      // With -count a test runs many times, and one failure is enough.
      if (run.action !== 'fail') run.action = Action;
      // Deleting it first keeps the map in the order of each test's last step.
      runs.delete(Test);
    }
    runs.set(Test, run);
  }
  const all = [...runs.values()];
  const crashed = all.find((run) => run.action !== 'pass' && CRASH.test(run.output));
  const trace = crashed?.output ?? outside;
  const crash = CRASH.test(trace) ? crashIn(trace.slice(trace.search(CRASH)), places) : undefined;
  const victim = crash && victimOf(crashed, all);
  const results = all.flatMap((run) => resultOf(run, all, run === victim ? crash : undefined, places));
  const unreached = wanted.map((path) => path.join('/')).filter((name) => !runs.has(name));
  const error = all.length === 0 ? crash : failureOfParent(unreached, results);
  return error ? { results, error } : { results };
}

/** A subtest is never started if its parent fails first, and then the parent's error says why. */
function failureOfParent(
  unreached: readonly string[],
  results: readonly ReportedTest[],
): Failure | undefined {
  const parent = results.findLast(
    ({ path, status }) =>
      status === 'failed' && unreached.some((name) => name.startsWith(`${path.join('/')}/`)),
  );
  const failure = parent?.failures.at(-1);
  if (!parent || !failure) return undefined;
  return { ...failure, message: `${parent.path.join('/')} failed before this subtest: ${failure.message}` };
}

function childrenOf(parent: Run, all: readonly Run[]): Run[] {
  return all.filter(({ name }) => name.startsWith(`${parent.name}/`));
}

/** Go prints a subtest's panic under its top-level test, and a goroutine's under whichever test spoke last. */
function victimOf(crashed: Run | undefined, all: readonly Run[]): Run | undefined {
  const innermost = (runs: Run[]): Run[] => runs.filter((run) => childrenOf(run, runs).length === 0);
  if (crashed?.action === 'fail') {
    const isOwn = /^created by testing\.\(\*T\)\.Run in goroutine 1$/m.test(crashed.output);
    const failed = childrenOf(crashed, all).filter(({ action }) => action === 'fail');
    return isOwn ? crashed : (innermost(failed).at(-1) ?? crashed);
  }
  const running = innermost(all.filter(({ action }) => action === 'run' || action === 'cont'));
  return running.length === 1 ? running[0] : undefined;
}

function resultOf(run: Run, all: readonly Run[], crash: Failure | undefined, places: Places): ReportedTest[] {
  const path = run.name.split('/');
  const status = crash ? 'failed' : STATUSES[run.action];
  if (status !== 'failed') return status ? [{ path, status, failures: [] }] : [];
  const failures = [...errorsIn(run.output, places), ...(crash ? [crash] : [])];
  if (failures.length > 0) return [{ path, status, failures }];
  // A test that fails only through its subtests has no outcome of its own.
  if (childrenOf(run, all).some(({ action }) => action === 'fail'))
    return [{ path, status: 'skipped', failures }];
  const printed = run.output.replace(/^\s*(?:===|---) [A-Z]+.*\n/gm, '').trim();
  const message = printed || 'The test failed with no message.';
  return [{ path, status, failures: [{ kind: 'assertion', message, stack: '', frames: [] }] }];
}

function errorsIn(output: string, places: Places): Failure[] {
  const entries = output.match(/^( +)\S+\.go:\d+:.*\n?(?:\1 {4}.*\n?)*/gm) ?? [];
  return entries.flatMap((entry): Failure[] => {
    const [prefix = '', printed = '', line = ''] = LOGGED.exec(entry) ?? [];
    const frame = { path: places.pathOf(printed) ?? printed, line: Number(line) };
    // Go prints t.Log and t.Error alike.
    if (/\.Logf?\(/.test(places.lineAt(frame))) return [];
    const text = entry.slice(prefix.length).replace(/^ {8}/gm, '');
    return [{ kind: 'assertion', message: withoutTraces(text), stack: '', frames: [frame] }];
  });
}

/** Tests that recover from a panic print its trace, testify prints the failure's place, and testscript its environment. */
function withoutTraces(text: string): string {
  return text
    .replace(/^\s*WORK=.*\n(?:\s*[^\s=]+=.*\n)*/, '')
    .replace(/^\s*goroutine \d+ \[.*\]:\n(?:.+\n\s+\S+:\d+.*\n?|.*frames elided.*\n)*/gm, '')
    .replace(/^\s*Error Trace:.*\n(?:\s+\S+:\d+\n)*/m, '')
    .trim();
}

function crashIn(text: string, places: Places): Failure {
  const [headline = '', stack = ''] = text.split(/\n\n(?=goroutine |runtime stack)/, 3);
  const message = headline
    .replace(/ \[recovered.*\n(?:\tpanic: .*)?| \[recovered.*$|\n\[signal .*/g, '')
    .trim();
  const frames = [...stack.matchAll(/^\t(\S+\.go):(\d+)/gm)].flatMap(([, printed = '', line]) => {
    const path = places.pathOf(printed);
    return path === undefined ? [] : [{ path, line: Number(line) }];
  });
  const isRuntime = /^fatal error|runtime error|interface conversion/.test(message);
  return { kind: isRuntime ? 'runtime' : 'thrown', message, stack: '', frames };
}
