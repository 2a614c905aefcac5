import * as z from 'zod';
import type { Failure, FileReport, Frame, ReportedTest } from '../../model/test-run.js';
import { withoutColour } from '../../model/text.js';
import type { Tree } from '../../model/tree.js';
import { crashOf, exitSignature } from '../../verdict/exit-signature.js';
import { eventsIn } from '../reports/json-lines.js';
import { BEGUN } from './called-tests.js';

export interface CaseReader {
  tree: Tree;
  /** Whether a process that exited with 0 ran its test. */
  hasRun(output: string): boolean;
}

const eventSchema = z.union([
  z.object({
    path: z.array(z.string()),
    exitCode: z.number(),
    output: z.string(),
    mismatch: z.string().optional(),
  }),
  z.object({ buildErrors: z.string() }),
]);

const MAX_FRAMES = 3;
const FRAME = /^\s*#\d+ 0x[\da-f]+ in (.+?) (\S+?):(\d+)/gm;
const SANITIZER =
  /ERROR: (\w+Sanitizer: (?:detected memory leaks|attempting [\w-]+|[\w-]+))|: (runtime error: .*)/;
const CHECKS: readonly RegExp[] = [
  // GoogleTest, Catch2, doctest, Unity, and `assert`.
  /^(?<path>.+?):(?<line>\d+): Failure\n(?<text>(?:(?!\[ +\w+ +\]).*\n){1,8})/m,
  /^(?<path>.+?):(?<line>\d+): FAILED:\n(?<text>(?:.+\n){1,8})/m,
  /^(?<path>.+?):(?<line>\d+): (?:FATAL )?ERROR: (?<text>(?:.+\n){1,4})/m,
  /^\.*(?<path>.+?):(?<line>\d+):[^:\n]+:FAIL:? *(?<text>.*)/m,
  /^\S+: (?<path>.+?):(?<line>\d+): .*?: (?<text>Assertion .* failed)/m,
];
const REPORTS_A_CRASH = /fatal error condition|test case CRASHED/;

/** Reads what shims/c-run.cjs wrote: how the process of each test ended, or why the test was not built. */
export function readCases(report: string, reader: CaseReader): FileReport {
  const results: ReportedTest[] = [];
  for (const event of eventsIn(report, eventSchema)) {
    if ('buildErrors' in event)
      return {
        results: [],
        error: { kind: 'missing-api', message: event.buildErrors, stack: '', frames: [] },
      };
    const { path, exitCode, mismatch } = event;
    const output = withoutColour(event.output).replaceAll('\r\n', '\n');
    const hasFailed = exitCode !== 0 || mismatch !== undefined || /:\d+:\w+:FAIL\b/.test(output);
    if (hasFailed)
      results.push({
        path,
        status: 'failed',
        failures: [failureOf(exitCode, output, mismatch, reader.tree)],
      });
    else if (reader.hasRun(output)) results.push({ path, status: 'passed', failures: [] });
    else results.push({ path, status: 'skipped', failures: [] });
  }
  return { results };
}

function failureOf(exitCode: number, output: string, mismatch: string | undefined, tree: Tree): Failure {
  const sanitizer = SANITIZER.exec(output);
  const stack = stackIn(output.slice(sanitizer?.index), tree);
  const inFunctions = stack
    .slice(0, MAX_FRAMES)
    .map(({ name }) => name)
    .join(' < ');
  const fault = (what: string): Failure => ({
    kind: 'runtime',
    message: inFunctions ? `${what} in ${inFunctions}` : what,
    stack: '',
    frames: stack.map(({ path, line }) => ({ path, line })),
  });
  if (sanitizer) return fault((sanitizer[1] ?? sanitizer[2] ?? '').replace(/-?\b(?:0x[\da-f]+|\d+)\b/g, 'N'));

  const check = CHECKS.map((pattern) => pattern.exec(output)?.groups).find(Boolean);
  if (check && !REPORTS_A_CRASH.test(check.text ?? '')) {
    const frames = [...frameAt(check.path ?? '', check.line, tree), ...(fault('').frames ?? [])];
    return { kind: 'assertion', message: check.text?.trim() || 'The test failed.', stack: '', frames };
  }
  const crash = crashOf(exitCode);
  const thrown = /^terminate called after throwing an instance of (.*)(?:\n\s*what\(\): +(.*))?/m.exec(
    output,
  );
  if (thrown) return { ...fault(''), kind: 'thrown', message: thrown.slice(1).filter(Boolean).join(': ') };
  if (crash) return fault(crash);
  if (mismatch !== undefined && exitCode === 0)
    return { kind: 'assertion', message: mismatch, stack: '', frames: [] };
  const { message } = exitSignature(exitCode, output.replaceAll(BEGUN, ''), '\0');
  const [, path = '', line] = /([\w./+-]+\.\w+):(\d+)/.exec(message) ?? [];
  return { kind: 'assertion', message, stack: '', frames: frameAt(path, line, tree) };
}

/** The project's frames of the first stack in the text, innermost first. */
function stackIn(text: string, tree: Tree): (Frame & { name: string })[] {
  const [first = ''] = text.slice(Math.max(0, text.search(/^\s*#0 0x/m))).split(/\n\s*\n/, 1);
  return [...first.matchAll(FRAME)].flatMap(([, name = '', printed = '', line]) =>
    frameAt(printed, line, tree).map((frame) => ({ ...frame, name: name.replace(/(?<=.)[(<].*/, '') })),
  );
}

/** A build prints a path from wherever it compiled the file. */
function frameAt(printed: string, line: string | undefined, tree: Tree): Frame[] {
  const parts = printed.split('/');
  const tails = parts.map((_, index) => parts.slice(index).join('/'));
  const path =
    tails.find(tree.has) ??
    (parts.length === 1 ? tree.paths.find((one) => one.endsWith(`/${printed}`)) : undefined);
  return path && !printed.startsWith('/usr/') ? [{ path, line: Number(line) }] : [];
}
