import type { Failure, FileReport, Frame, ReportedTest } from '../../model/test-run.js';
import { withoutColour } from '../../model/text.js';
import { jsonLines } from '../reports/json-lines.js';

interface Event {
  type: string;
  event: string;
  name?: string;
  stdout?: string;
  message?: string;
}

/** From a path that Rust prints to the file at the fix. Undefined for one outside the project. */
export type PathOf = (printed: string) => string | undefined;

const STATUSES: Record<string, ReportedTest['status']> = {
  ok: 'passed',
  failed: 'failed',
  ignored: 'skipped',
};
const PANIC = /^thread '.*' (?:\(\d+\) )?panicked at (?:(\S+):(\d+):\d+:\n)?/gm;
const ABORT = /^(?:fatal runtime error: [^,\n]*|memory allocation of \d+ bytes failed)/m;
const RUNTIME_WORDED =
  /^(?:attempt to |index out of bounds|called `\w+::\w+\(\)` on|(?:byte|range \w+|slice) index|capacity overflow|already (?:mutably )?borrowed)/;

/** Reads libtest's JSON events. Only the tests below `modulePath` count, and their names start there. */
export function readRustReport(output: string, modulePath: readonly string[], pathOf: PathOf): FileReport {
  const prefix = modulePath.map((name) => `${name}::`).join('');
  const processes = output.split(/(?=\{ "type": "suite", "event": "started")/);
  return { results: processes.flatMap((part) => resultsIn(part, prefix, pathOf)) };
}

function resultsIn(output: string, prefix: string, pathOf: PathOf): ReportedTest[] {
  const events = jsonLines<Event>(output, /\{ "type": "test"/).filter(({ event }) => event !== 'timeout');
  const abort = ABORT.exec(output)?.[0];
  return events.flatMap((event): ReportedTest[] => {
    if (!event.name?.startsWith(prefix)) return [];
    const path = event.name.slice(prefix.length).split('::');
    // Tests run one at a time, so the last to start is the one that ended the process.
    if (abort && event === events.at(-1) && event.event === 'started') {
      return [
        { path, status: 'failed', failures: [{ kind: 'runtime', message: abort, stack: '', frames: [] }] },
      ];
    }
    const status = STATUSES[event.event];
    return status ? [{ path, status, failures: status === 'failed' ? [failureOf(event, pathOf)] : [] }] : [];
  });
}

function failureOf({ stdout: coloured = '', message }: Event, pathOf: PathOf): Failure {
  const stdout = withoutColour(coloured);
  const said =
    /^(?:Error: |error: expect test failed|note: test did not panic)[\s\S]*/m.exec(stdout)?.[0] ??
    message ??
    'The test failed.';
  const text = said.split(/\n+Stack backtrace:/)[0]?.replace(/ at \S+:\d+:\d+/, '');
  return (
    panicIn(stdout, pathOf) ?? { kind: 'assertion', message: text?.trim() ?? said, stack: '', frames: [] }
  );
}

/** The last panic in what a test printed. */
export function panicIn(stdout: string, pathOf: PathOf): Failure | undefined {
  const panic = [...stdout.matchAll(PANIC)].at(-1);
  if (!panic) return undefined;
  const [said = '', trace = ''] = stdout
    .slice(panic.index + panic[0].length)
    .split(/^(?:stack backtrace:|note: run with `RUST_BACKTRACE)/m);
  const frames = [panic, ...trace.matchAll(/^\s+at (.+):(\d+):\d+$/gm)].flatMap(
    ([, printed, line]): Frame[] => {
      const path = printed === undefined ? undefined : pathOf(printed);
      return path === undefined ? [] : [{ path, line: Number(line) }];
    },
  );
  const kind = said.startsWith('assertion ') ? 'assertion' : RUNTIME_WORDED.test(said) ? 'runtime' : 'thrown';
  // insta panics in the same words whatever is wrong, so only the lines that it printed tell two faults apart.
  const differences = said.includes('snapshot assertion')
    ? (stdout.match(/(?<=^[ \d]+│)[-+].*/gm) ?? [])
    : [];
  return { kind, message: [said.trim(), ...differences].join('\n'), stack: '', frames };
}
