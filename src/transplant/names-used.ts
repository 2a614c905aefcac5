import { hasGrammar, parseSource } from '../ecosystems/table.js';
import type { LineRange } from '../model/change.js';
import { descendantsOf, isIdentifier, isKind, type SyntaxNode } from '../syntax/node.js';
import { wordsOf } from '../verdict/origins.js';

const SHORTEST_NAME = 3;

/** The names through which some lines of a test can reach the project: identifiers and one-word strings. */
export async function namesUsed(
  path: string,
  text: string,
  within?: readonly LineRange[],
): Promise<string[]> {
  if (!hasGrammar(path)) return [];
  const nodes = descendantsOf((await parseSource(path, text)).root);
  const locals = new Set(nodes.filter(isLocalBinding).map((node) => node.text));
  const isWithin = ({ line }: SyntaxNode): boolean =>
    within?.some(({ start, count }) => line >= start && line < start + count) ?? true;
  const names = nodes.filter(isWithin).flatMap((node) => {
    const special = node.syntax.namesUsedBy?.(node);
    if (special) return special;
    if (isIdentifier(node)) return node.type === 'identifier' && locals.has(node.text) ? [] : [node.text];
    const words = /string(?:_literal)?$/.test(node.type) ? wordsOf(node.text) : [];
    return words.length === 1 && words[0]?.length === node.text.length - 2 ? words : [];
  });
  return [...new Set(names)].filter((name) => name.length >= SHORTEST_NAME);
}

function isLocalBinding(node: SyntaxNode): boolean {
  const holder = node.parent?.type === 'expression_list' ? node.parent : node;
  const isBound = /^(?:name|left|pattern)$/.test(holder.field ?? '') && isKind(holder.parent, 'binding');
  return node.type === 'identifier' && isBound;
}
