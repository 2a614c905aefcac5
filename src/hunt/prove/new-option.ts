import { type Stretch, wholePhrases, within } from '../../follow/align.js';
import { counterpartIn } from '../../follow/counterpart.js';
import { isStatement } from '../../follow/marks.js';
import { type Step, stretchIn } from '../../follow/new-code.js';
import type { Edit, Patch } from '../../follow/patch.js';
import { portOf } from '../../follow/port.js';
import { renamesIn } from '../../follow/renames.js';
import { isInside, wordOf } from '../../follow/test-code.js';
import { mentions } from '../../model/text.js';
import { ancestorsOf, fieldOf } from '../../syntax/node.js';
import type { Unit } from '../../syntax/units.js';
import { signatureIn } from '../../verdict/judge.js';
import { isSpecific } from '../../verdict/signature.js';
import { type Investigation, namesAbsentAt, namesOfTest } from './investigation.js';

interface Place {
  parent: string;
  commit: string;
  step: Step;
}

/**
 * Whether an edit of an old function repairs an option that the commit brought in, and that the test uses.
 * Either the repaired line names the option and the edit has nothing to hold on to in the parent, or the edit adds a
 * statement beside the option's, and makes no difference to the test in the parent.
 */
export async function repairsNewOption(
  investigation: Investigation,
  edit: Edit,
  patch: Patch,
  place: Place,
): Promise<boolean> {
  const { parent, commit, step } = place;
  const unit = edit.kind === 'changed' ? await counterpartIn(step.code, edit.before) : undefined;
  if (edit.kind !== 'changed' || !unit) return false;
  const { before, gap } = edit;
  const addsStatement =
    gap.before.start === gap.before.end && before.tokens[gap.before.start]?.opensPhrase === true;
  const stretch = stretchIn(unit, { unit: before, stretch: gap.before });
  const words = addsStatement
    ? wordsOfStatementAt(unit, stretch)
    : wordsIn(unit, wholePhrases(unit.tokens, stretch));
  const overlay = await investigation.session.overlayAt(investigation.test, commit);
  const used = await namesOfTest(investigation, commit, overlay);
  const fresh = await namesAbsentAt(
    investigation,
    parent,
    overlay,
    new Set(words.filter((word) => used.has(word))),
  );
  if (fresh.length === 0 || (await renamesIn(step, new Set(fresh))).length > 0) return false;
  if (addsStatement) return isIdleAt(investigation, parent);
  return (await portOf(patch, step.parent, { edits: [edit] })).states.get(edit) === 'conflict';
}

/** Whether an edit removes an `else` after a condition that names the option. The fault is then that its branch shuts out the rest. */
export function unchainsOption(edit: Edit, option: string): boolean {
  if (edit.kind !== 'changed') return false;
  const removed = within(edit.before.tokens, edit.gap.before).filter(({ text }) =>
    /^(?:else|elif)$/.test(text),
  );
  return removed.some(({ node }) => {
    const above = ancestorsOf(node);
    const chain = above.slice(
      0,
      above.findIndex(({ type }) => !/^(?:if|else|elif)_/.test(type)),
    );
    return chain
      .flatMap((arm) => fieldOf(arm, 'condition') ?? [])
      .some(({ text, end }) => end <= node.start && mentions(text, option));
  });
}

/** Whether the test shows the same values at the check of the bug, with the fix and without it. */
async function isIdleAt({ test, fix }: Investigation, commit: string): Promise<boolean> {
  const signature = signatureIn(test.resultsAt(commit).at(-1));
  if (
    signature?.kind !== 'assertion' ||
    !isSpecific(signature) ||
    signature.testLine !== test.bug?.signature.testLine
  )
    return false;
  const { result, message } = await fix.tryAt(commit);
  return result === 'other-failure' && message === signature.message;
}

/** Those of the statement that ends where the stretch begins. */
function wordsOfStatementAt(unit: Unit, { start }: Stretch): string[] {
  const last = unit.tokens[start]?.node;
  const statement = last && ancestorsOf(last).findLast((node) => isStatement(node) && node.end === last.end);
  return unit.tokens.flatMap(({ node }) =>
    statement && isInside(node, statement) ? (wordOf(node) ?? []) : [],
  );
}

function wordsIn({ tokens }: Unit, stretch: Stretch): string[] {
  return within(tokens, stretch).flatMap(({ node }) => wordOf(node) ?? []);
}
