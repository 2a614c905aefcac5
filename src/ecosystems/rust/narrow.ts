import { blankNodes } from '../../transplant/syntax/edit.js';
import {
  descendantsOf,
  fieldOf,
  isComment,
  type SourceFile,
  type SyntaxNode,
} from '../../transplant/syntax/node.js';
import { olderNodes } from '../../transplant/syntax/older-assertions.js';
import { isTestFunction, itemsOf } from './items.js';

const CHECK = /^(?:\w+::)*(?:assert|check|verify|expect)\w*!?\s*[({]/;

/** The file without the assertions and table rows that its edited tests had at the base. */
export function withOnlyAddedChecks(atFix: SourceFile, atBase: SourceFile): string {
  const before = new Map(testsIn(atBase.root, ''));
  const older = testsIn(atFix.root, '').flatMap(([name, test]) => {
    const earlier = before.get(name);
    if (earlier === undefined) return [];
    const [tables, oldTables] = [tablesIn(test), tablesIn(earlier)];
    const rows = (tables.length === oldTables.length ? tables : []).flatMap((table, index) =>
      olderNodes(
        { atFix: table, atBase: oldTables[index] ?? table },
        (row) => row.isNamed && !isComment(row),
      ),
    );
    return [...olderNodes({ atFix: test, atBase: earlier }, isAssertion), ...rows];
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
