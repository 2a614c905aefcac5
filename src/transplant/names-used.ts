import type { LineRange } from '../model/change.js';
import { wordsOf } from '../verdict/origins.js';
import { hasGrammar } from './syntax/grammars.js';
import { descendantsOf, isIdentifier, type SyntaxNode } from './syntax/node.js';
import { parseSource } from './syntax/parse.js';

const LOCAL_BINDING =
  /^(?:variable_declarator|assignment|short_var_declaration|let_declaration|for_statement)$/;
const SHORTEST_NAME = 3;

/** The names by which some lines of a test can reach the project: identifiers, and strings of one word. */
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
    if (node.parent?.type === 'scoped_identifier' && path.endsWith('.java')) return [];
    // Python's built-in functions, such as len, call a method that is named after them.
    if (node.field === 'function' && isIdentifier(node) && path.endsWith('.py'))
      return [node.text, `__${node.text}__`];
    if (isIdentifier(node)) return node.type === 'identifier' && locals.has(node.text) ? [] : [node.text];
    const words = /string(?:_literal)?$/.test(node.type) ? wordsOf(node.text) : [];
    return words.length === 1 && words[0]?.length === node.text.length - 2 ? words : [];
  });
  return [...new Set(names)].filter((name) => name.length >= SHORTEST_NAME);
}

function isLocalBinding(node: SyntaxNode): boolean {
  const holder = node.parent?.type === 'expression_list' ? node.parent : node;
  const isBound =
    /^(?:name|left|pattern)$/.test(holder.field ?? '') && LOCAL_BINDING.test(holder.parent?.type ?? '');
  return node.type === 'identifier' && isBound;
}
