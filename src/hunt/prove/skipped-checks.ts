import { type Code, unitsIn } from '../../follow/code.js';
import { isBareBody, isStatement } from '../../follow/marks.js';
import { isInside, type TestCode } from '../../follow/test-code.js';
import { NO_OVERLAY } from '../../model/overlay.js';
import { callsIn } from '../../syntax/calls.js';
import { ancestorsOf, descendantsOf, isKind, type SyntaxNode } from '../../syntax/node.js';
import { type Investigation, testCodeIn } from './investigation.js';
import { entryOf, type PassingTrace, type Place, traceAt } from './traces.js';

/** A place that a run must reach if the run at the fix does. Those with one `key` stand for each other. */
export interface Landmark extends Place {
  key: string;
  /** It is no part of the check. Its mark shows that marks work. */
  isStart?: boolean;
}

const MAX_CALLEES = 6;
const MAX_FILES_OF_CALLEE = 10;

/** The check that shows the bug, what leads to it, and the functions that it calls only from a callback or a loop. */
export async function landmarksOf({ file, node, failing }: TestCode, code: Code): Promise<Landmark[]> {
  const all = descendantsOf(node).filter((part) => part !== node && isStatement(part));
  const checks = failing.length > 0 ? failing : node === file.root ? [] : all;
  const [innermost] = failing;
  const callbacks = innermost ? descendantsOf(innermost).filter(isBareBody) : [];
  const inTest = (statement: SyntaxNode): Landmark => ({
    file,
    statement,
    key: `${statement.line} ${statement.type} ${ancestorsOf(statement).length}`,
  });
  const start = all.slice(0, 1).map((statement) => ({ ...inTest(statement), isStart: true }));
  return [
    ...[...checks, ...callbacks].map(inTest),
    ...start,
    ...(innermost ? await calleesOf(innermost, code) : []),
  ];
}

/** A statement such as `fail()` is never reached by a passing test, so the fix's run is the measure. */
export async function skipsChecks(
  investigation: Investigation,
  landmarks: readonly Landmark[],
  trace: PassingTrace,
): Promise<boolean> {
  const { test, code } = investigation;
  const reached = new Set(landmarks.filter(trace.reached).map(({ key }) => key));
  const missed = landmarks.filter(({ key, isStart }) => !isStart && !reached.has(key));
  if (missed.length === 0) return false;
  const written = await testCodeIn(investigation, NO_OVERLAY);
  if (!test.fix)
    return missed.some(
      ({ statement }) => statement.line === written?.failing.at(-1)?.line && isStatement(statement),
    );
  const atFix = written ? await landmarksOf(written, code.at(test.fix)) : [];
  const reference = await traceAt(investigation, test.fix, NO_OVERLAY, atFix);
  return atFix.some((one) => reference?.reached(one) && missed.some(({ key }) => key === one.key));
}

async function calleesOf(statement: SyntaxNode, code: Code): Promise<Landmark[]> {
  const mayNotRun = (node: SyntaxNode): boolean =>
    isInside(node, statement) &&
    (isKind(node, 'function') || /lambda|closure|generator|comprehension/.test(node.type));
  const calls = callsIn(statement).filter(({ node }) => ancestorsOf(node).some(mayNotRun));
  const landmarks: Landmark[] = [];
  for (const name of [...new Set(calls.map((call) => call.name))].slice(0, MAX_CALLEES)) {
    const paths = await code.filesHolding(name);
    const units = paths.length > MAX_FILES_OF_CALLEE ? [] : await unitsIn(code, paths);
    const entries = units.filter((unit) => unit.name === name).flatMap((unit) => entryOf(unit) ?? []);
    landmarks.push(...entries.map((entry) => ({ ...entry, key: name })));
  }
  return landmarks;
}
