import { changedSignatures } from '../../follow/calls/forms.js';
import { movesIn } from '../../follow/moves.js';
import type { Step } from '../../follow/new-code.js';
import { namesSwappedIn } from '../../follow/renames.js';
import { isInside, type TestCode, wordOf } from '../../follow/test-code.js';
import { type Call, callsIn } from '../../syntax/calls.js';
import { ancestorsOf, descendantsOf, isKind } from '../../syntax/node.js';
import type { Unit } from '../../syntax/units.js';
import { expectsError } from './expected-error.js';
import { type Investigation, namesAbsentAt, namesOfTest, unitsAddedBy } from './investigation.js';

/** How a commit changed what the test relies on, such that its parent may pass for another reason. */
interface ApiChanges {
  /** Names that the parent lacks, and whether the commit declares any of them. */
  absent: string[];
  isDeclared: boolean;
  swapped: string[];
  /** The functions that the test calls, as the parent has them, which the commit moved or gave other parameters. */
  altered: { former: Unit; isShifted: boolean }[];
}

export async function apiChangesOf(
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
  const doubtful = namesBroughtBy(step, names, own).filter((name) => !cannotPassWithout(own, name));
  const absent = await namesAbsentAt(investigation, parent, overlay, doubtful);
  const added = (await unitsAddedBy(investigation, parent, overlay)).map(({ node }) => node);
  const moved = movesIn(step.patch, names).filter(({ former }) => former.kind === 'function');
  return {
    absent,
    isDeclared: step.patch.after.some(({ name }) => absent.includes(name)),
    swapped: namesSwappedIn(step.patch, names).map(({ name }) => name),
    altered: [
      ...changedSignatures(step.patch, [own.node, ...added].flatMap(callsIn)),
      ...moved.map(({ former }) => ({ former, isShifted: false })),
    ],
  };
}

/** Whether the test does nothing with a name but call it, where nothing could catch the error of its absence. */
function cannotPassWithout(own: TestCode, name: string): boolean {
  const { node } = own;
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
  return calls.length > 0 && calls.length === uses.length && !expectsError(own);
}

/** Those of `names` that the changed code holds, leaving out what both it and the test merely call. */
export function namesBroughtBy({ patch }: Step, names: ReadonlySet<string>, own: TestCode): string[] {
  const calledByTest = new Set(callsIn(own.file.root).map(({ name }) => name));
  const units = [
    ...new Set(
      patch.edits.flatMap((edit) => (edit.kind === 'added' || edit.kind === 'changed' ? [edit.after] : [])),
    ),
  ];
  const brought = units.flatMap((unit) => {
    const words = unit.tokens.flatMap(({ node }) => wordOf(node) ?? []).filter((word) => names.has(word));
    const called = new Set(words.length > 0 ? callsIn(unit.node).map(({ name }) => name) : []);
    return words.filter(
      (word) =>
        word === unit.name || (!(called.has(word) && calledByTest.has(word)) && unit.kind !== 'import'),
    );
  });
  return [...new Set(brought)];
}
