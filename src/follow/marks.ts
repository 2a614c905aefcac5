import { TRACE_FOLDER } from '../model/overlay.js';
import { applyInOrder } from '../syntax/edit.js';
import { ancestorsOf, isKind, partsOf, type SourceFile, type SyntaxNode } from '../syntax/node.js';

/** The file with a mark before each of these statements. A traced run reports the names of the marks that it reached. */
export function withMarks(file: SourceFile, marks: ReadonlyMap<string, SyntaxNode>): string {
  const { syntax } = file.root;
  const edits = [...marks].flatMap(([name, node]) => {
    const { start, end } = node;
    const mark = syntax.mark(`${TRACE_FOLDER}/${name}`);
    const block = syntax.blockFor?.(node, mark);
    if (block) return [start, end].map((at, side) => ({ start: at, end: at, text: block[side] as string }));
    const before = file.text.slice(file.text.lastIndexOf('\n', start - 1) + 1, start);
    // Python has no room for a statement before an `if` on the same line.
    const gap = syntax.indents && before.trim() === '' ? `\n${before}` : ' ';
    return [{ start, end: start, text: mark + gap }];
  });
  return applyInOrder(file.text, [...[syntax.importForMarks?.(file) ?? []].flat(), ...edits]);
}

/** Whether a mark may stand before it. */
export function isStatement(node: SyntaxNode): boolean {
  const isLabel = /^(?:value|type|communication)$/.test(node.field ?? '') || node.type === 'switch_label';
  const mustBeFirst = node.type === 'explicit_constructor_invocation';
  const isRun = ancestorsOf(node).some(
    (holder) => isKind(holder, 'function') || holder.type === 'static_initializer',
  );
  const isList = isKind(node, 'statementList') && node.parent?.type === 'block' && node.type !== 'block';
  return node.isNamed && isKind(node.parent, 'statementList') && !isLabel && !mustBeFirst && !isList && isRun;
}

/** Whether it is a function's whole body, and can take a mark although it is no statement. */
export function isBareBody(node: SyntaxNode): boolean {
  return node.syntax.blockFor?.(node, '') !== undefined;
}

export function firstStatementOf(block: SyntaxNode | undefined): SyntaxNode | undefined {
  if (block && isBareBody(block)) return block;
  // Go's grammar puts a list between a block and its statements.
  const parts = partsOf(block).flatMap((part) => (part.type === 'statement_list' ? partsOf(part) : [part]));
  return parts.find(isStatement);
}
