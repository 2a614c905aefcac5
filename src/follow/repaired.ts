import { ancestorsOf, isKind, type SyntaxNode } from '../syntax/node.js';
import { isTelling } from '../syntax/tokens.js';
import type { Unit } from '../syntax/units.js';
import { type Stretch, wholePhrases, within } from './align.js';
import type { Edit, Patch } from './patch.js';

/** The code that an edit finds fault with, as it was before the edit. */
export interface Subject {
  unit: Unit;
  stretch: Stretch;
}

/** The edits that repair something. The others are imports, new helpers and removals that follow from these. */
export function repairsIn({ edits, after, addedFiles }: Patch): Edit[] {
  const isUsed = (unit: Unit): boolean =>
    unit.name !== '' &&
    edits.some(
      (edit) => edit.kind === 'changed' && edit.after.tokens.some(({ text }) => text === unit.name),
    ) &&
    after.includes(unit);
  const isRepair = (edit: Edit): boolean => {
    if (edit.kind === 'text') return edit.before !== undefined;
    if (edit.kind === 'changed')
      return edit.before.kind !== 'import' && !edits.some((other) => closes(edit, other));
    if (edit.kind === 'removed') return false;
    const { after: unit } = edit;
    const isInNewClass = edits.some((other) => other.kind === 'added' && other.after === unit.owner);
    return unit.kind !== 'import' && !addedFiles.has(unit.file.path) && !isInNewClass && !isUsed(unit);
  };
  const repairs = edits.filter(isRepair);
  return repairs.length > 0 ? repairs : edits;
}

/** Whether an edit only adds or removes a bracket, which goes with another edit of the same unit. */
export function closes(edit: Edit, other: Edit): boolean {
  const tells = ({ before, after, gap }: Extract<Edit, { kind: 'changed' }>): boolean =>
    [...within(before.tokens, gap.before), ...within(after.tokens, gap.after)].some(isTelling);
  return (
    edit.kind === 'changed' &&
    other.kind === 'changed' &&
    edit.before === other.before &&
    !tells(edit) &&
    tells(other)
  );
}

/** Code that is missing is a fault of the block, or the class, that lacks it. */
export function subjectOf(edit: Edit, { formerOf }: Patch): Subject | undefined {
  if (edit.kind === 'text') return undefined;
  if (edit.kind !== 'changed') {
    const unit = edit.kind === 'removed' ? edit.before : edit.after.owner && formerOf.get(edit.after.owner);
    return unit && { unit, stretch: { start: 0, end: unit.tokens.length } };
  }
  const { before: unit, gap } = edit;
  const { tokens } = unit;
  if (gap.before.end > gap.before.start) return { unit, stretch: gap.before };
  if (tokens[gap.before.start]?.opensPhrase === false)
    return { unit, stretch: wholePhrases(tokens, gap.before) };
  const block = blockAround(unit, gap.before) ?? unit.node;
  const isInside = ({ node }: { node: SyntaxNode }): boolean =>
    node.start >= block.start && node.end <= block.end;
  return { unit, stretch: { start: tokens.findIndex(isInside), end: tokens.findLastIndex(isInside) + 1 } };
}

/** The innermost block that holds a stretch and the tokens on both sides of it. */
export function blockAround({ tokens, node: whole }: Unit, { start, end }: Stretch): SyntaxNode | undefined {
  const [first, last] = [tokens[start - 1]?.node, tokens[end]?.node];
  if (!first || !last) return undefined;
  const holders = new Set([last, ...ancestorsOf(last)]);
  return [first, ...ancestorsOf(first)].find(
    (node) =>
      holders.has(node) &&
      isKind(node, 'statementList') &&
      node.start >= whole.start &&
      node !== whole.parent,
  );
}
