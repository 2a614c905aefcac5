import { counterpartIn } from '../../follow/counterpart.js';
import { changedFiles } from '../../git/diff.js';
import type { Overlay } from '../../model/overlay.js';
import type { Check } from '../../model/result.js';
import { reportedTests, resultIn } from '../../probe/test-run.js';
import { dataOf } from '../../probe/transplant.js';
import type { Unit } from '../../syntax/units.js';
import { shortId } from '../../verdict/findings.js';
import { apiChangesOf } from './api-changes.js';
import { expectsError, slipAt } from './expected-error.js';
import { codeAt, type Investigation, testCodeIn } from './investigation.js';
import { unchainsOption } from './new-option.js';
import { landmarksOf, skipsChecks } from './skipped-checks.js';
import { entryOf, type PassingTrace, type Place, traceAt } from './traces.js';

/**
 * Whether the test tested the same thing at a parent where it passes, or at the last pass before untestable commits.
 * A failed check's detail follows "At <parent>".
 */
export async function checkPass(
  investigation: Investigation,
  parent: string,
  commit: string,
): Promise<Check> {
  const { context, session, test, fix } = investigation;
  const checkOf = (result: Check['result'], detail: string): Check => ({ name: 'pass', result, detail });
  const overlay = await session.overlayAt(test, parent);
  const own = await testCodeIn(investigation, overlay);
  if (!own) return checkOf('not-made', 'The test is in a language that firstfail cannot read.');
  const { absent, isDeclared, swapped, altered } = await apiChangesOf(investigation, parent, commit, own);
  const { repairs = [] } = (await fix.repaired()) ?? {};
  const isAuthor =
    absent.some((option) => repairs.some((edit) => unchainsOption(edit, option))) ||
    (await fix.findsFaultWith(parent, commit));
  if (isAuthor && absent.length + altered.length === 0 && !session.suite.needsNeighbours)
    return checkOf(
      'held',
      'The parent has every name that the test uses, and lacks the code that the fix corrects.',
    );

  const testsOtherThing = (why: string): Check =>
    checkOf('failed', `the test passes, but ${why}, so it does not test the same thing.`);
  const [name] = [...absent, ...swapped];
  const changer = context.history.get(commit)?.parents.includes(parent) ? shortId(commit) : 'a later commit';
  const lacksName = testsOtherThing(`${changer} added \`${name}\``);
  const callsOtherwise = (unit: Unit): Check =>
    testsOtherThing(`${changer} changed how \`${unit.name}\` is called`);
  // A new option in old code is a fair way to bring a bug in, but only if the fix finds fault with it.
  if (name && (test.fix ? !isAuthor : isDeclared)) return lacksName;
  if (
    overlay.keepsOwnData &&
    !isAuthor &&
    (await changesData(investigation, overlay, { base: parent, fix: commit }))
  )
    return testsOtherThing(`${changer} changed the tests' data`);
  const shifted = altered.find(({ isShifted }) => isShifted);
  if (shifted && !isAuthor) return callsOtherwise(shifted.former);

  const slip = await slipAt(investigation, parent, own);
  if (slip)
    return checkOf('failed', `the test passes, but only because it takes any error, such as this: ${slip}.`);

  const counterparts = isDeclared ? await counterpartsAt(investigation, parent) : [];
  const entries = await entriesAt(
    investigation,
    parent,
    altered.map(({ former }) => former),
  );
  const landmarks = await landmarksOf(own, await codeAt(investigation, parent));
  const trace = await traceAt(investigation, parent, overlay, [...landmarks, ...counterparts, ...entries]);
  if (isDeclared && !counterparts.some((place) => trace?.reached(place))) return lacksName;
  // A call that never gets into its function satisfies a test that expects an error.
  const isEntered = (unit: Unit): boolean =>
    entries.some((entry) => entry.name === unit.name && trace?.reached(entry));
  const missed = expectsError(own) ? altered.find(({ former }) => !isEntered(former)) : undefined;
  if (missed) return callsOtherwise(missed.former);
  if (!trace) return checkOf('not-made', 'No trace could be had at the parent.');
  if (await skipsChecks(investigation, landmarks, trace))
    return checkOf('failed', 'the test passes without reaching the check that shows the bug.');
  const neighbour = await lostNeighbour(investigation, commit, trace);
  return neighbour
    ? checkOf('failed', `the test passes, but "${neighbour}", which may set it up, fails.`)
    : checkOf('held', 'At the parent the test reaches the check that shows the bug.');
}

async function changesData(
  { context, session }: Investigation,
  { movesLines }: Overlay,
  change: { base: string; fix: string },
): Promise<boolean> {
  const data = new Set(dataOf(session.suite.probers.suite));
  // A commit's own reader may use files that the fix no longer has.
  const isData = (path: string): boolean =>
    data.has(path) || (movesLines === true && context.project.isTestSide(path));
  return (await changedFiles(context.store, change)).some(({ path }) => isData(path));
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
