import { posix } from 'node:path';
import * as z from 'zod';
import type { Failure, FailureKind, FileReport, Frame, ReportedTest } from '../../../model/test-run.js';
import { eventsIn } from '../../reports/json-lines.js';
import { simpleNameOf } from '../classes.js';

export interface ReportContext {
  /** The snapshot's absolute path. */
  root: string;
  /** Where the snapshot has the source of a class, given the name of its file. */
  sourceOf(className: string, fileName: string): string | undefined;
  isTestSide(path: string): boolean;
}

const causeSchema = z.object({
  type: z.string(),
  message: z.string(),
  isAssertion: z.boolean(),
  frames: z.array(z.tuple([z.string(), z.string(), z.number()])),
});
const causesSchema = z.tuple([causeSchema], causeSchema);
/** The lines that shims/firstfail/Report.java writes. */
const eventSchema = z.discriminatedUnion('event', [
  z.object({
    event: z.literal('result'),
    class: z.string(),
    method: z.string(),
    row: z.string(),
    status: z.enum(['passed', 'failed', 'skipped']),
    causes: causesSchema.optional(),
  }),
  z.object({ event: z.literal('aborted'), causes: causesSchema }),
  z.object({ event: z.literal('compile-error'), message: z.string(), file: z.string(), line: z.number() }),
]);
export type Cause = z.infer<typeof causeSchema>;

const TIMEOUT = /(?:TestTimedOut|ThreadTimeout)Exception$/;
const TIMEOUT_TEXT = /timed out after \d+|exceeded timeout of \d+/;
const MISSING_MEMBER = /^java\.lang\.(?:NoSuch(?:Method|Field)(?:Error|Exception)|ClassNotFoundException)$/;
const WORDED_BY_JVM =
  /^java\.lang\.(?:\w+Error|(?:NullPointer|ClassCast|Arithmetic|\w*IndexOutOfBounds|NegativeArraySize)Exception)$/;

export function readReport(text: string, context: ReportContext): FileReport {
  const results: ReportedTest[] = [];
  let error: Failure | undefined;
  for (const event of eventsIn(text, eventSchema)) {
    if (event.event === 'result') {
      results.push({
        // The package is left out, because it may be another in an old commit.
        path: [...simpleNameOf(event.class).split('$'), event.method + event.row],
        selector: [event.method],
        status: event.status,
        failures: event.causes ? [failureOf(event.causes, context)] : [],
      });
    } else
      error ??= event.event === 'aborted' ? failureOf(event.causes, context) : compileFailure(event, context);
  }
  return error ? { results, error } : { results };
}

export function failureOf(causes: [Cause, ...Cause[]], context: ReportContext): Failure {
  const [outer] = causes;
  const framesOf = (cause: Cause): Frame[] =>
    cause.frames.flatMap(([className, fileName, line]) => {
      const path = context.sourceOf(className, fileName);
      return path === undefined || line < 1 ? [] : [{ path, line }];
    });
  // What a framework wraps around an exception has no frame in the project.
  const frames = causes.map(framesOf).find((found) => found.length > 0) ?? [];
  const headline = ({ type, message }: Cause): string =>
    simpleNameOf(type) + (message && `: ${withoutNoise(message)}`);
  const stack = causes.map((cause) =>
    [headline(cause), ...cause.frames.map(([name, file, line]) => `\tat ${name}(${file}:${line})`)].join(
      '\n',
    ),
  );
  const isInTest = frames[0] !== undefined && context.isTestSide(frames[0].path);
  return {
    message: headline(outer),
    stack: stack.join('\nCaused by: '),
    kind: kindOf(outer, isInTest),
    frames,
  };
}

function kindOf({ type, message, isAssertion }: Cause, isInTest: boolean): FailureKind {
  if (TIMEOUT.test(type) || (/^(?:java|org\.opentest4j)\./.test(type) && TIMEOUT_TEXT.test(message)))
    return 'timeout';
  if (isAssertion) return 'assertion';
  if (isInTest && MISSING_MEMBER.test(type)) return 'missing-api';
  return WORDED_BY_JVM.test(type) ? 'runtime' : 'thrown';
}

/** Identity hashes and the numbers of generated classes differ from run to run. */
function withoutNoise(message: string): string {
  return message
    .replace(/(?<=[\w;])@[0-9a-f]{5,8}\b/g, '@hash')
    .replace(/(\$\$?(?:Lambda|Proxy|MockitoMock|EnhancerBy\w+))[$\w/]*/g, '$1')
    .replace(/ \([\w.$;[]+ (?:and [\w.$;[]+ are|is) in (?:unnamed )?module .*\)$/, '');
}

export function compileFailure(
  event: { file: string; line: number; message: string },
  context: ReportContext,
): Failure {
  const path = posix.relative(context.root, event.file);
  // javac names the symbol on a line of its own.
  const message = event.message.replace(/\n\s*symbol:\s*/, ': ').replace(/\n\s*location:\s*/, ' in ');
  return {
    message: `${message}\n${path}:${event.line}`,
    stack: '',
    // The test compiles at the fix, so whatever javac objects to here is a difference in the API.
    kind: context.isTestSide(path) ? 'missing-api' : 'runtime',
    frames: [{ path, line: event.line }],
    isSourceError: !context.isTestSide(path),
  };
}
