import * as z from 'zod';
import type { TestSide } from '../../../model/paths.js';
import type { Failure, FailureKind, FileReport } from '../../../model/test-run.js';
import { eventsIn } from '../../reports/json-lines.js';

const failureSchema = z.object({
  type: z.string(),
  message: z.string(),
  frames: z.array(z.object({ path: z.string(), line: z.number() })),
  isAssertion: z.boolean(),
  /** Whether a `raise` statement threw it, rather than the interpreter. */
  isRaised: z.boolean(),
  advice: z.string().optional(),
});
const eventSchema = z.discriminatedUnion('event', [
  z.object({
    event: z.literal('result'),
    path: z.array(z.string()),
    status: z.enum(['passed', 'failed', 'skipped']),
    failures: z.array(failureSchema),
  }),
  z.object({ event: z.literal('error'), failure: failureSchema }),
  z.object({ event: z.literal('foreign'), module: z.string() }),
]);

type Raised = z.infer<typeof failureSchema>;

const MISSING_NAME = /^(?:ImportError|ModuleNotFoundError|NameError|FixtureLookupError)$/;
const WRONG_SIGNATURE =
  /unexpected keyword argument|positional arguments? but|takes no (?:keyword )?arguments/;
// No commit adds a method to a built-in type, so such an AttributeError is a symptom and not a missing API.
const BUILT_IN_VALUE = /^'(?:NoneType|bool|int|float|str|bytes|list|tuple|dict|set|generator)' object/;

/** Reads what shims/firstfail_report.py wrote. A run that loaded another copy of the project has no results. */
export function readReport(text: string, isTestSide: TestSide): FileReport {
  const events = eventsIn(text, eventSchema);
  const foreign = events.find((event) => event.event === 'foreign');
  if (foreign) {
    const message = `${foreign.module} was imported from an installed copy, not from this commit.`;
    return { results: [], error: { message, stack: '', kind: 'missing-api', frames: [] } };
  }
  const results = events
    .filter((event) => event.event === 'result')
    .map(({ path, status, failures }) => ({
      path,
      status,
      failures: failures.map((raised) => failureOf(raised, isTestSide)),
    }));
  const error = events.find((event) => event.event === 'error');
  return error ? { results, error: failureOf(error.failure, isTestSide) } : { results };
}

function failureOf(raised: Raised, isTestSide: TestSide): Failure {
  const [headline = '', ...rest] = steadyLines(raised);
  const title = [raised.type, headline].filter(Boolean).join(': ');
  return {
    message: [raised.advice ? `${title}. ${raised.advice}` : title, ...rest].join('\n'),
    stack: '',
    kind: kindOf(raised, isTestSide),
    frames: raised.frames,
  };
}

function steadyLines({ message, isAssertion }: Raised): string[] {
  const lines = message.replace(/ \((?:\/[^()]*\.(?:py|so)|unknown location)\)$/, '').split('\n');
  // What pytest explains below the comparison differs between its versions, and shows unrelated objects.
  const comparison = isAssertion ? lines.findIndex((line) => line.startsWith('assert ')) : -1;
  return comparison < 0 ? lines : lines.slice(0, comparison + 1);
}

function kindOf({ type, message, frames, isAssertion, isRaised }: Raised, isTestSide: TestSide): FailureKind {
  if (isAssertion) return /^Timeout\b/.test(message) && type === 'Failed' ? 'timeout' : 'assertion';
  const isMissing =
    MISSING_NAME.test(type) ||
    (type === 'AttributeError' && !BUILT_IN_VALUE.test(message)) ||
    (type === 'TypeError' && WRONG_SIGNATURE.test(message));
  const [top] = frames;
  if (isMissing && (top === undefined || isTestSide(top.path))) return 'missing-api';
  return isRaised ? 'thrown' : 'runtime';
}
