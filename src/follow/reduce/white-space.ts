import { languageOf } from '../../ecosystems/table.js';
import { callOf, callsIn } from '../../syntax/calls.js';
import { applyInOrder } from '../../syntax/edit.js';
import { descendantsOf, isKind, partsOf, type SourceFile, type SyntaxNode } from '../../syntax/node.js';

const IS_EQUAL = /^(?:assertEquals?|assertMultiLineEqual|(?:strictE|e)quals?|toBe|to(?:Strict)?Equal|is)$/;

/** The two sides of a check that some text equals a literal. Empty for any other statement. */
export function comparedTexts(assertion: SyntaxNode): SyntaxNode[] {
  const [first] = partsOf(assertion);
  const isComparison = first?.children.length === 3 && first.children[1]?.type === '==';
  const sides = isComparison ? partsOf(first) : argumentsOfEquality(assertion);
  return sides.length >= 2 && sides.some(isLiteralText) && !/\.not\b/.test(assertion.text) ? sides : [];
}

/** The file with these assertions comparing their texts without white space. Every line keeps its number. */
export function ignoringWhiteSpace(file: SourceFile, assertions: readonly SyntaxNode[]): string {
  const [before = '', after = ''] = languageOf(file.path)?.tests.aroundTextWithoutSpace ?? [];
  const edits = assertions.flatMap(comparedTexts).flatMap(({ start, end }) => [
    { start, end: start, text: before },
    { start: end, end, text: after },
  ]);
  return applyInOrder(file.text, edits);
}

function argumentsOfEquality(assertion: SyntaxNode): SyntaxNode[] {
  const [call] = callsIn(assertion);
  if (!call || !IS_EQUAL.test(call.name)) return [];
  // With a third argument, the literal may be a message.
  if (call.args.length > 1) return call.args.length === 2 ? call.args : [];
  // As in `expect(actual).to.equal(expected)`.
  const [subject] = (call.receiver ? descendantsOf(call.receiver) : []).flatMap((node) => callOf(node) ?? []);
  return subject?.name === 'expect' ? [...subject.args.slice(0, 1), ...call.args] : [];
}

/** A string, or several that are joined. */
function isLiteralText(node: SyntaxNode): boolean {
  const isJoined = /^(?:binary_(?:expression|operator)|concatenated_string)$/.test(node.type);
  return isKind(node, 'string') || (isJoined && partsOf(node).every(isLiteralText));
}
