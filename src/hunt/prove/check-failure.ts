import { withTexts } from '../../follow/code.js';
import type { Edit, Patch } from '../../follow/patch.js';
import { portOf } from '../../follow/port.js';
import { repairsIn } from '../../follow/repaired.js';
import { wordOf } from '../../follow/test-code.js';
import { NO_OVERLAY, withLayer } from '../../model/overlay.js';
import { once } from '../../model/remember.js';
import type { Check, Outcome } from '../../model/result.js';
import { shortId } from '../../verdict/findings.js';
import { type Adjustment, overlayOf } from '../bisect/adjustment.js';
import { sidesOf } from '../bisect/search-space.js';
import { type Investigation, namesAbsentAt, namesOfTest } from './investigation.js';
import { passesWithLaterVersions } from './later-versions.js';
import { fits, fixCheckOf } from './ported-fix.js';

/** With `mend`, the search can go on past the other fault. */
export type FailureVerdict = { isThisBug: true; checks: Check[] } | { isThisBug: false; mend?: Adjustment };

/** Whether the failure that a commit brings in is the one that the fix cures, and not another that was mended since. */
export async function checkFailure(
  investigation: Investigation,
  parent: string,
  commit: string,
): Promise<FailureVerdict> {
  const { session, test, code, fix } = investigation;
  const trial = await fix.tryAt(commit);
  const stands = (result: Check['result'], detail: string): FailureVerdict => ({
    isThisBug: true,
    checks: [fixCheckOf(trial), { name: 'lasting', result, detail }],
  });
  const undo = await code.patch(commit, parent);
  if (!undo?.edits.length || test.passesNeeded > 1)
    return stands('not-made', "The commit's change could not be followed to the base.");
  const atBase = await portOf(undo, code.at(test.start));
  const own = repairsIn(undo);
  const lasting = own.filter((edit) => atBase.states.get(edit) === 'applied');
  const wasPartlyUndone = own.some(
    (edit) => edit.kind === 'changed' && atBase.states.get(edit) === 'present',
  );
  const isAuthor = await fix.findsFaultWith(parent, commit);
  const isUncured =
    trial.isComplete &&
    (trial.result === 'same-failure' || (trial.result === 'other-failure' && lasting.length === 0));
  const isMended = test.adjustmentsAt(commit).some(({ mends }) => mends);
  if (isMended && !isAuthor && trial.result !== 'cured') return { isThisBug: false };
  const undoAtBase = once(async (): Promise<Outcome | undefined> => {
    const overlay = withLayer(NO_OVERLAY, { sources: atBase.texts });
    if (lasting.length === 0 || Object.keys(atBase.texts).length === 0) return undefined;
    return (await session.experiment(test, { commit: test.start, purpose: 'patch', overlay })).outcome;
  });
  const rewritten = own.flatMap((edit) =>
    edit.kind === 'changed' && atBase.states.get(edit) === 'conflict' ? [edit.before] : [],
  );
  // A fault may be mended in other words than it had before, and a fix that adds a special case cures any fault.
  const wasUndone =
    own.every((edit) => atBase.states.get(edit) === 'present') ||
    (!isAuthor &&
      (await passesWithLaterVersions(investigation, commit, rewritten)) &&
      (await undoAtBase()) !== 'pass');
  const undoingCures = stands('held', "Undoing the commit's change at the base makes the test pass.");
  if (!wasUndone && !isUncured && (isAuthor || !wasPartlyUndone)) {
    if (lasting.length === 0)
      return stands('not-made', "The commit's change was rewritten before the base, and not simply undone.");
    // A change that the fix leaves alone may have been made up for elsewhere, and the bug may be a later one.
    const undone = !isAuthor && lasting.length === own.length ? await undoAtBase() : undefined;
    if (undone === 'fail' || undone === 'fail-differently') return { isThisBug: false };
    return undone === 'pass'
      ? undoingCures
      : stands('held', "The commit's change is still there at the base.");
  }

  const gone = undo.edits.filter((edit) => atBase.states.get(edit) !== 'applied');
  const mend = mendOf(investigation, commit, undo, gone);
  const { overlay } = await overlayOf([...test.adjustmentsAt(commit), mend], commit);
  const canMend = gone.length > 0 && !test.adjustments.some(({ mends }) => mends === commit);
  const mended = canMend ? await session.experiment(test, { commit, purpose: 'patch', overlay }) : undefined;
  if (
    mended?.outcome === 'pass' &&
    (wasUndone || isUncured || (await failsAnew(investigation, commit, undo)))
  )
    return { isThisBug: false, mend };
  if (!wasUndone && (isAuthor || !isUncured))
    return stands('held', 'What is left of the change at the base is not known to be harmless.');
  return (await undoAtBase()) === 'pass' ? undoingCures : { isThisBug: false };
}

/** Whether the part of a commit that breaks the test is just the part that was put back as it was. */
async function failsAnew(investigation: Investigation, commit: string, undo: Patch): Promise<boolean> {
  const { session, test, code } = investigation;
  const { states } = await portOf(undo, code.at(test.start));
  const edits = undo.edits.filter((edit) => states.get(edit) === 'present');
  const { overlay } = await overlayOf(
    [...test.adjustmentsAt(commit), mendOf(investigation, commit, undo, edits)],
    commit,
  );
  return (await session.experiment(test, { commit, purpose: 'patch', overlay })).outcome === 'pass';
}

function mendOf(
  { session, code }: Investigation,
  commit: string,
  undo: Patch,
  edits: readonly Edit[],
): Adjustment {
  return {
    note: `Undid another fault, from ${shortId(commit)}, which was mended before the base.`,
    appliesTo: sidesOf(session.space, commit).isSince,
    mends: commit,
    async layerFor(later, { sources }) {
      const { texts, states } = await portOf(undo, withTexts(code.at(later), sources), { edits });
      // Where the fault was mended already, the commit is as good as one that gets the mend.
      const footprint = edits.map((edit) => Number(/applied|present/.test(states.get(edit) ?? ''))).join('');
      return { sources: texts, footprint };
    },
  };
}

/** A name of the repaired code that the test uses and a commit lacks. The test then fails there for want of the feature. */
export async function missingFeatureAt(
  investigation: Investigation,
  commit: string,
): Promise<string | undefined> {
  const { session, test, code, fix } = investigation;
  const { repairs = [] } = (await fix.repaired()) ?? {};
  const units = repairs.flatMap((edit) => (edit.kind === 'changed' ? [edit.before] : []));
  // Mostly the repaired code stands there word for word, and a large file takes long to parse.
  for (const { file, node } of new Set(units))
    if ((await code.at(commit).read(file.path))?.includes(node.text)) return undefined;
  const states = await fix.statesAt(commit);
  if (states.length === 0 || states.some(fits)) return undefined;
  const overlay = await session.overlayAt(test, commit);
  const used = await namesOfTest(investigation, commit, overlay);
  const shared = units.flatMap((unit) => {
    const called = new Set(
      unit.tokens.filter((_, at) => unit.tokens[at + 1]?.text === '(').map(({ text }) => text),
    );
    return unit.tokens
      .flatMap(({ node }) => wordOf(node) ?? [])
      .filter((word) => used.has(word) && (word === unit.name || !called.has(word)));
  });
  const [absent] = await namesAbsentAt(investigation, commit, overlay, new Set(shared));
  return absent;
}
