import { groupBy } from '../model/collections.js';
import { blankNodes } from '../syntax/edit.js';
import {
  descendantsOf,
  fieldOf,
  fingerprintOf,
  isComment,
  isKind,
  partsOf,
  type SyntaxNode,
} from '../syntax/node.js';
import type { Adaptation } from './adaptation.js';

/**
 * Drops the assertions and table rows that a test already had at the base. In an old commit one of those may fail
 * first and hide the new one. The result is sliced afterwards, to drop the code that only they used.
 */
export const olderAssertions: Adaptation = {
  id: 'older-assertions',
  helpsWith: ['fail-differently'],
  note: () => 'Left out the assertions and rows that the test had before the fix.',
  async apply({ path, text, atBase, tests, syntax }) {
    if (atBase === undefined) return text;
    const file = await syntax.parse(path, text);
    const before = syntax.testsIn(await syntax.parse(path, atBase), tests);
    const rows: SyntaxNode[] = [];
    const assertions: SyntaxNode[] = [];
    for (const [name, atFix] of syntax.testsIn(file, tests)) {
      const earlier = before.find(([other]) => other === name)?.[1];
      if (!earlier) continue;
      const test = { atFix, atBase: earlier };
      rows.push(...olderRows(test, syntax.tablesIn ?? iteratedTables));
      assertions.push(...syntax.assertionKinds(name).flatMap((isOfKind) => olderNodes(test, isOfKind)));
    }
    return blankNodes(
      file,
      [...rows, ...assertions],
      (node) => (!rows.includes(node) && syntax.filler?.(node)) || '',
    );
  },
};

/** One test, as the fix and the base have it. */
interface EditedTest {
  atFix: SyntaxNode;
  atBase: SyntaxNode;
}

/** Tables are paired by their order, so a test that gains a table is left alone. */
export function olderRows(
  { atFix, atBase }: EditedTest,
  tablesIn: (test: SyntaxNode) => SyntaxNode[],
): SyntaxNode[] {
  const [now, before] = [tablesIn(atFix), tablesIn(atBase)];
  if (now.length !== before.length) return [];
  const isRow = (node: SyntaxNode): boolean => node.isNamed && !isComment(node);
  return now.flatMap((table, index) => olderNodes({ atFix: table, atBase: before[index] ?? table }, isRow));
}

/** The list literals that a loop runs over, in place or through a variable of the test. */
function iteratedTables(test: SyntaxNode): SyntaxNode[] {
  const nodes = descendantsOf(test);
  const subjects = nodes.flatMap((node) => subjectOf(node) ?? []);
  const values = nodes.flatMap((node) => {
    const name = /^(?:variable_declarator|assignment)$/.test(node.type) ? partsOf(node)[0]?.text : undefined;
    return subjects.some(({ text }) => text === name) ? (partsOf(node).at(-1) ?? []) : [];
  });
  return [...subjects, ...values]
    .map((node) => fieldOf(node, 'value') ?? node)
    .filter((node) => isKind(node, 'list'));
}

/** What a loop runs over. Undefined for any other node. */
function subjectOf(node: SyntaxNode): SyntaxNode | undefined {
  const callee = fieldOf(node, 'function');
  if (fieldOf(callee, 'property')?.text === 'forEach') return fieldOf(callee, 'object');
  return isKind(node, 'loop') ? (fieldOf(node, 'right') ?? fieldOf(node, 'value')) : undefined;
}

/**
 * The nodes of a kind (assertions, table rows) that the base had too. None when the fix added no node of
 * that kind, since the old ones are then what finds the bug. Code that the fix repeats once more counts as new.
 */
function olderNodes(test: EditedTest, isOfKind: (node: SyntaxNode) => boolean): SyntaxNode[] {
  const before = groupBy(outermost(test.atBase, isOfKind), fingerprintOf);
  const now = outermost(test.atFix, isOfKind);
  const older = [...groupBy(now, fingerprintOf)].flatMap(([code, copies]) =>
    copies.length <= (before.get(code)?.length ?? 0) ? copies : [],
  );
  const added = now.filter((node) => !older.includes(node));
  // An old assertion in a loop may be what checks a new row.
  const loops = descendantsOf(test.atFix).filter(
    (node) => (isKind(node, 'loop') || subjectOf(node)) && !added.some((one) => isInside(one, node)),
  );
  return added.length > 0 ? older.filter((node) => !loops.some((loop) => isInside(node, loop))) : [];
}

function isInside(node: SyntaxNode, outer: SyntaxNode): boolean {
  return node.start >= outer.start && node.end <= outer.end;
}

export function outermost(root: SyntaxNode, isOfKind: (node: SyntaxNode) => boolean): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (const node of descendantsOf(root).slice(1)) {
    if (node.start >= (found.at(-1)?.end ?? 0) && isOfKind(node)) found.push(node);
  }
  return found;
}
