import { changedSignatures } from '../../follow/call-forms.js';
import { counterpartIn } from '../../follow/counterpart.js';
import { isStatement } from '../../follow/marks.js';
import { movesIn } from '../../follow/moves.js';
import type { Step } from '../../follow/new-code.js';
import { namesSwappedIn } from '../../follow/renames.js';
import { isInside, type TestCode, wordOf } from '../../follow/test-code.js';
import { NO_OVERLAY } from '../../model/overlay.js';
import type { Check } from '../../model/result.js';
import { reportedTests, resultIn } from '../../probe/test-run.js';
import { type Call, callsIn } from '../../syntax/calls.js';
import { ancestorsOf, descendantsOf, isKind } from '../../syntax/node.js';
import type { Unit } from '../../syntax/units.js';
import { shortId } from '../../verdict/findings.js';
import {
  codeAt,
  type Investigation,
  namesAbsentAt,
  namesOfTest,
  testCodeIn,
  unitsAddedBy,
} from './investigation.js';
import { entryOf, type PassingTrace, type Place, traceAt } from './traces.js';

/** How a commit changed what the test relies on, such that its parent may pass for another reason. */
interface ApiChanges {
  /** Names that the parent lacks, and whether the commit declares any of them. */
  absent: string[];
  isDeclared: boolean;
  swapped: string[];
  /** The functions that the test calls, as the parent has them, which the commit moved or gave other parameters. */
  altered: { former: Unit; isShifted: boolean }[];
}

const EXPECTS_ERROR = /throw|raises|reject|catch|except|panic|expected\s*=/i;

/** Whether the test tested the same thing at a parent where it passes. A failed check's detail follows "At <parent>". */
export async function checkPass(
  investigation: Investigation,
  parent: string,
  commit: string,
): Promise<Check> {
  const { session, test, fix } = investigation;
  const checkOf = (result: Check['result'], detail: string): Check => ({ name: 'pass', result, detail });
  const overlay = await session.overlayAt(test, parent);
  const own = await testCodeIn(investigation, overlay);
  if (!own) return checkOf('not-made', 'The test is in a language that firstfail cannot read.');
  const { absent, isDeclared, swapped, altered } = await apiChangesOf(investigation, parent, commit, own);
  const isAuthor = await fix.findsFaultWith(parent, commit);
  if (isAuthor && absent.length + altered.length === 0 && !session.suite.needsNeighbours)
    return checkOf(
      'held',
      'The parent has every name that the test uses, and lacks the code that the fix corrects.',
    );

  const testsOtherThing = (why: string): Check =>
    checkOf('failed', `the test passes, but ${why}, so it does not test the same thing.`);
  const [name] = [...absent, ...swapped];
  const lacksName = testsOtherThing(`${shortId(commit)} added \`${name}\``);
  const callsOtherwise = (unit: Unit): Check =>
    testsOtherThing(`${shortId(commit)} changed how \`${unit.name}\` is called`);
  // A new option in old code is a fair way to bring a bug in, but only if the fix finds fault with it.
  if (name && (test.fix ? !isAuthor : isDeclared)) return lacksName;
  const shifted = altered.find(({ isShifted }) => isShifted);
  if (shifted && !isAuthor) return callsOtherwise(shifted.former);

  const counterparts = isDeclared ? await counterpartsAt(investigation, parent) : [];
  const entries = await entriesAt(
    investigation,
    parent,
    altered.map(({ former }) => former),
  );
  const trace = await traceAt(investigation, parent, overlay, [
    ...placesOfChecks(own),
    ...counterparts,
    ...entries,
  ]);
  if (isDeclared && !counterparts.some((place) => trace?.reached(place))) return lacksName;
  // A call that never gets into its function satisfies a test that expects an error.
  const isEntered = (unit: Unit): boolean =>
    entries.some((entry) => entry.name === unit.name && trace?.reached(entry));
  const missed = EXPECTS_ERROR.test(own.node.text)
    ? altered.find(({ former }) => !isEntered(former))
    : undefined;
  if (missed) return callsOtherwise(missed.former);
  if (!trace) return checkOf('not-made', 'No trace could be had at the parent.');
  if (await skipsChecks(investigation, own, trace))
    return checkOf('failed', 'the test passes without reaching the check that shows the bug.');
  const neighbour = await lostNeighbour(investigation, commit, trace);
  return neighbour
    ? checkOf('failed', `the test passes, but "${neighbour}", which may set it up, fails.`)
    : checkOf('held', 'At the parent the test reaches the check that shows the bug.');
}

async function apiChangesOf(
  investigation: Investigation,
  parent: string,
  commit: string,
  own: TestCode,
): Promise<ApiChanges> {
  const { session, test, code } = investigation;
  const step = await code.step(parent, commit);
  if (!step) return { absent: [], isDeclared: false, swapped: [], altered: [] };
  const overlay = await session.overlayAt(test, parent);
  const names = await namesOfTest(investigation, parent, overlay);
  // A dependency or a base class may have supplied a name.
  const doubtful = namesBroughtBy(step, names).filter((name) => !cannotPassWithout(own, name));
  const absent = await namesAbsentAt(investigation, parent, overlay, doubtful);
  const added = (await unitsAddedBy(investigation, parent, overlay)).map(({ node }) => node);
  const moved = movesIn(step.patch, names).filter(({ former }) => former.kind === 'function');
  return {
    absent,
    isDeclared: step.patch.after.some(({ name }) => absent.includes(name)),
    swapped: namesSwappedIn(step.patch, names),
    altered: [
      ...changedSignatures(step.patch, [own.node, ...added].flatMap(callsIn)),
      ...moved.map(({ former }) => ({ former, isShifted: false })),
    ],
  };
}

/** Whether the test does nothing with a name but call it, where nothing could catch the error of its absence. */
function cannotPassWithout({ node }: TestCode, name: string): boolean {
  const isBare = (call: Call): boolean => {
    const around = ancestorsOf(call.node).filter((one) => isInside(one, node));
    const isCaught = around.some(({ type }) => /^(?:try|with)_/.test(type));
    return (
      !isCaught &&
      !call.node.text.includes('?.') &&
      around.filter((one) => isKind(one, 'function')).length <= 1
    );
  };
  const calls = callsIn(node).filter((call) => call.name === name && isBare(call));
  const uses = descendantsOf(node).filter((part) => wordOf(part) === name);
  return calls.length > 0 && calls.length === uses.length && !EXPECTS_ERROR.test(node.text);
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
  return entriesAt(
    investigation,
    commit,
    repairs.flatMap((edit) => (edit.kind === 'changed' ? [edit.before] : [])),
  );
}

/** Where the functions begin, as the test meets them at a commit. */
async function entriesAt(
  investigation: Investigation,
  commit: string,
  units: readonly Unit[],
): Promise<(Place & { name: string })[]> {
  const code = await codeAt(investigation, commit);
  const places: (Place & { name: string })[] = [];
  for (const unit of new Set(units)) {
    const counterpart = await counterpartIn(code, unit);
    const entry = counterpart && entryOf(counterpart);
    if (entry) places.push({ ...entry, name: unit.name });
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
