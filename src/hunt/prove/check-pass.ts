import { changedSignatures } from '../../follow/call-forms.js';
import { counterpartIn } from '../../follow/counterpart.js';
import { isStatement } from '../../follow/marks.js';
import type { Step } from '../../follow/new-code.js';
import { type TestCode, wordOf } from '../../follow/test-code.js';
import { NO_OVERLAY } from '../../model/overlay.js';
import type { Check } from '../../model/result.js';
import { reportedTests, resultIn } from '../../probe/test-run.js';
import { callsIn } from '../../syntax/calls.js';
import { descendantsOf } from '../../syntax/node.js';
import type { Unit } from '../../syntax/units.js';
import { shortId } from '../../verdict/findings.js';
import {
  codeAt,
  type Investigation,
  namesAbsentFrom,
  namesOfTest,
  testCodeIn,
  unitsAddedBy,
} from './investigation.js';
import { entryOf, type PassingTrace, type Place, traceAt } from './traces.js';

/** Whether the test tested the same thing at a parent where it passes. A failed check's detail follows "At <parent>". */
export async function checkPass(
  investigation: Investigation,
  parent: string,
  commit: string,
): Promise<Check> {
  const { session, test, code, fix } = investigation;
  const checkOf = (result: Check['result'], detail: string): Check => ({ name: 'pass', result, detail });
  const overlay = await session.overlayAt(test, parent);
  const own = await testCodeIn(investigation, overlay);
  const step = await code.step(parent, commit);
  if (!own) return checkOf('not-made', 'The test is in a language that firstfail cannot read.');
  const brought = step ? namesBroughtBy(step, await namesOfTest(investigation, parent, overlay)) : [];
  const absent = await namesAbsentFrom(await codeAt(investigation, parent), brought);
  const isAuthor = await fix.findsFaultWith(parent, commit);
  const added = (await unitsAddedBy(investigation, parent, overlay)).map(({ node }) => node);
  const signatures = step ? changedSignatures(step.patch, [own.node, ...added].flatMap(callsIn)) : [];
  if (absent.length === 0 && signatures.length === 0 && isAuthor && !session.suite.needsNeighbours)
    return checkOf(
      'held',
      'The parent has every name that the test uses, and lacks the code that the fix corrects.',
    );

  const [name] = absent;
  const lacksName = checkOf(
    'failed',
    `the test passes without \`${name}\`, which ${shortId(commit)} added, so it does not test the same thing.`,
  );
  const isDeclared = step?.patch.after.some((unit) => absent.includes(unit.name));
  // A new option in old code is a fair way to bring a bug in, but only if the fix finds fault with it.
  if (name && (test.fix ? !isAuthor : isDeclared)) return lacksName;
  const callsOtherwise = ({ name }: Unit): Check =>
    checkOf(
      'failed',
      `the test passes, but \`${name}\` took other parameters before ${shortId(commit)}, so it does not test the same thing.`,
    );
  const shifted = signatures.find(({ isShifted }) => isShifted);
  if (shifted && !isAuthor) return callsOtherwise(shifted.former);
  const entries = signatures.flatMap(({ former }) =>
    former.file.path in overlay.sources ? [] : (entryOf(former) ?? []),
  );
  const counterparts = isDeclared ? await counterpartsAt(investigation, parent) : [];
  const trace = await traceAt(investigation, parent, overlay, [
    ...placesOfChecks(own),
    ...counterparts,
    ...entries,
  ]);
  // A call that is refused for its arguments satisfies a test that expects an error.
  if (signatures[0] && trace && (!isAuthor || shifted) && !entries.some(trace.reached))
    return callsOtherwise(signatures[0].former);
  if (isDeclared && !counterparts.some((place) => trace?.reached(place))) return lacksName;
  if (!trace) return checkOf('not-made', 'No trace could be had at the parent.');
  if (await skipsChecks(investigation, own, trace))
    return checkOf('failed', 'the test passes without reaching the check that shows the bug.');
  const neighbour = await lostNeighbour(investigation, commit, trace);
  return neighbour
    ? checkOf('failed', `the test passes, but "${neighbour}", which may set it up, fails.`)
    : checkOf('held', 'At the parent the test reaches the check that shows the bug.');
}

/** Those of `names` that the changed code holds, leaving out what it merely calls. */
export function namesBroughtBy({ patch }: Step, names: ReadonlySet<string>): string[] {
  const units = [
    ...new Set(
      patch.edits.flatMap((edit) => (edit.kind === 'added' || edit.kind === 'changed' ? [edit.after] : [])),
    ),
  ];
  const brought = units.flatMap((unit) => {
    const words = unit.tokens.flatMap(({ node }) => wordOf(node) ?? []).filter((word) => names.has(word));
    const called = new Set(words.length > 0 ? callsIn(unit.node).map(({ name }) => name) : []);
    return words.filter((word) => word === unit.name || (!called.has(word) && unit.kind !== 'import'));
  });
  return [...new Set(brought)];
}

/** The statements that lead to the check, likeliest to be skipped first. The last one is sure to be reached. */
function placesOfChecks({ file, node, failing }: TestCode): Place[] {
  const all = descendantsOf(node).filter((part) => part !== node && isStatement(part));
  const statements =
    failing.length > 0 ? [...failing, ...all.slice(0, 1)] : node === file.root ? [] : all.toReversed();
  return statements.map((statement) => ({ file, statement }));
}

/** A statement such as `fail()` is never reached by a passing test, so the fix's run is the measure. */
async function skipsChecks(
  investigation: Investigation,
  own: TestCode,
  trace: PassingTrace,
): Promise<boolean> {
  const { test } = investigation;
  const places = placesOfChecks(own);
  if (!places[0] || trace.reached(places[0])) return false;
  const outermost = places[own.failing.length - 1];
  if (!test.fix) return outermost !== undefined && !trace.reached(outermost);
  const written = await testCodeIn(investigation, NO_OVERLAY);
  const atFix = written ? placesOfChecks(written) : [];
  const reference = await traceAt(investigation, test.fix, NO_OVERLAY, atFix);
  const reachedLines = atFix
    .filter((place) => reference?.reached(place))
    .map(({ statement }) => statement.line);
  const expected = places.find(({ statement }) => reachedLines.includes(statement.line));
  return (
    expected !== undefined &&
    !places.some((place) => place.statement.line === expected.statement.line && trace.reached(place))
  );
}

async function counterpartsAt(investigation: Investigation, commit: string): Promise<Place[]> {
  const { repairs = [] } = (await investigation.fix.repaired()) ?? {};
  const code = await codeAt(investigation, commit);
  const places: Place[] = [];
  for (const unit of new Set(repairs.flatMap((edit) => (edit.kind === 'changed' ? [edit.before] : [])))) {
    const counterpart = await counterpartIn(code, unit);
    const entry = counterpart && entryOf(counterpart);
    if (entry) places.push(entry);
  }
  return places;
}

/** An earlier test of the file that fails at the parent and passes at the commit. */
async function lostNeighbour(
  { session, test }: Investigation,
  commit: string,
  { run }: PassingTrace,
): Promise<string | undefined> {
  if (!session.suite.needsNeighbours) return undefined;
  const all = reportedTests(run);
  const earlier = all.slice(
    0,
    all.findIndex(({ name }) => name === test.name),
  );
  const failed = earlier.filter((one) => resultIn(run, one).status === 'failed');
  if (failed.length === 0) return undefined;
  const { run: later } = await session.experiment(test, { commit, purpose: 'drift' });
  return failed.find((one) => resultIn(later, one).status === 'passed')?.name;
}
