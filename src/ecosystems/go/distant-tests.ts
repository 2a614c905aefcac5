import { descendantsOf, isIdentifier, partsOf, type SourceFile, type SyntaxNode } from '../../syntax/node.js';
import { testsOf } from './packages.js';
import { namesIn, receiverOf, specsOf } from './scopes.js';

const MAX_TESTS = 10;

/**
 * The tests in `others` that use the `edited` declarations, the most direct first. A fix may change only a shared
 * table of cases, or add a method to a testify suite that another file starts.
 */
export function distantTests(edited: readonly SyntaxNode[], others: readonly SourceFile[]): string[] {
  const tests = new Set(others.flatMap((file) => [...testsOf(file).keys()]));
  const reached = new Set(edited.flatMap(namesOf));
  if (reached.size === 0) return [];
  const users = others.flatMap(declarationsOf).map((node) => ({
    names: namesOf(node),
    mentions: new Set(descendantsOf(node).flatMap((part) => (isIdentifier(part) ? [part.text] : []))),
  }));
  for (const name of reached)
    for (const user of users.filter(({ mentions }) => mentions.has(name)).flatMap(({ names }) => names))
      reached.add(user);
  return [...reached].filter((name) => tests.has(name)).slice(0, MAX_TESTS);
}

/** The functions, methods and variables of a file. */
export function declarationsOf({ root }: SourceFile): SyntaxNode[] {
  return partsOf(root).flatMap((node) => {
    if (node.type === 'var_declaration') return specsOf(node);
    return /^(?:function|method)_declaration$/.test(node.type) ? [node] : [];
  });
}

/** A method is used by way of its type. */
function namesOf(node: SyntaxNode): string[] {
  const receiver = receiverOf(node);
  return receiver ? [receiver] : namesIn(node).filter((name) => name !== '_');
}
