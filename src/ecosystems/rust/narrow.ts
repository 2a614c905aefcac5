import { blankNodes } from '../../transplant/syntax/edit.js';
import { descendantsOf, fieldOf, type SourceFile, type SyntaxNode } from '../../transplant/syntax/node.js';
import { olderNodes, olderRows } from '../../transplant/syntax/older-assertions.js';
import { isTestFunction, itemsOf } from './items.js';

const CHECK = /^(?:\w+::)*(?:assert|check|verify|expect)\w*!?\s*[({]/;

/** The file without the assertions and table rows that its edited tests had at the base. */
export function withOnlyAddedChecks(atFix: SourceFile, atBase: SourceFile): string {
  const before = new Map(testsIn(atBase.root, ''));
  const older = testsIn(atFix.root, '').flatMap(([name, test]) => {
    const earlier = before.get(name);
    if (earlier === undefined) return [];
    const edited = { atFix: test, atBase: earlier };
    return [...olderNodes(edited, isAssertion), ...olderRows(edited, tablesIn)];
  });
  return blankNodes(atFix, older);
}

function testsIn(container: SyntaxNode | undefined, prefix: string): [string, SyntaxNode][] {
  return itemsOf(container).flatMap((item): [string, SyntaxNode][] => {
    if (isTestFunction(item)) return [[prefix + item.name, item.node]];
    return item.node.type === 'mod_item'
      ? testsIn(fieldOf(item.node, 'body'), `${prefix}${item.name}::`)
      : [];
  });
}

function isAssertion({ type, text }: SyntaxNode): boolean {
  return type === 'expression_statement' && CHECK.test(text);
}

function tablesIn(test: SyntaxNode): SyntaxNode[] {
  return descendantsOf(test, 'array_expression').filter(
    (array) => !fieldOf(array, 'length') && (array.field === 'value' || array.parent?.field === 'value'),
  );
}
