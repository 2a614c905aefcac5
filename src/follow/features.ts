import { mentions } from '../model/text.js';
import { ancestorsOf, isIdentifier } from '../syntax/node.js';
import type { Token } from '../syntax/tokens.js';
import { isVariable, localsOf, type Unit, unitsOf } from '../syntax/units.js';
import type { Code } from './code.js';
import { counterpartIn } from './counterpart.js';
import type { Edit } from './patch.js';
import { labelOf } from './test-code.js';

/** A field, an option or a label, and the function that is to heed it. */
export interface Feature {
  word: string;
  unit: Unit;
}

/** Those that an edit makes its function ask about, and that the rest of the file knew already. */
export function featuresAskedBy(edit: Edit): Feature[] {
  if (edit.kind !== 'changed') return [];
  const { before, after, gap } = edit;
  const locals = localsOf(after.node);
  const wordAt = ({ node, text }: Token, next = ''): string | undefined => {
    // A younger helper or module only serves the repair.
    const isHelper = next === '(' || next === '.' || next === '::';
    const isLocal = isVariable(node) && locals.has(text);
    if (isIdentifier(node)) return isHelper || isLocal ? undefined : text;
    return [node, ...ancestorsOf(node).slice(0, 1)].map(labelOf).find(Boolean);
  };
  const asked = after.tokens.flatMap((token, at) => {
    const isWritten = gap.after.start <= at && at < gap.after.end;
    const isInCondition =
      isWritten && [token.node, ...ancestorsOf(token.node)].some(({ field }) => field === 'condition');
    return (isInCondition && wordAt(token, after.tokens[at + 1]?.text)) || [];
  });
  return [...new Set(asked)]
    .filter((word) => mentions(before.file.text, word) && !mentions(before.node.text, word))
    .map((word) => ({ word, unit: before }));
}

export async function lacksFeature(code: Code, { word, unit }: Feature): Promise<boolean> {
  // Another class may have a field of the same name.
  const isOwnField = unitsOf(unit.file).some(
    ({ name, owner }) => name === word && owner && owner === unit.owner,
  );
  const counterpart = isOwnField ? await counterpartIn(code, unit) : undefined;
  return counterpart ? !mentions(counterpart.file.text, word) : (await code.filesHolding(word)).length === 0;
}
