import { blankNodes, type Filler } from './edit.js';
import {
  descendantsOf,
  fieldOf,
  fingerprintOf,
  isComment,
  partsOf,
  type SourceFile,
  type SyntaxNode,
} from './node.js';

const LOOP = /^(?:enhanced_)?for(?:_in)?_(?:statement|expression)$/;
const LIST_LITERAL = /^(?:array|list|tuple|array_initializer)$/;

/** One test, as the fix and the base have it. */
export interface EditedTest {
  atFix: SyntaxNode;
  atBase: SyntaxNode;
}

export interface AssertionRules {
  /** True for a whole statement that only checks something. */
  isAssertion(node: SyntaxNode): boolean;
  filler?: Filler;
}

/**
 * The fix's file without the assertions and table rows that its edited tests had at the base already. In an old commit
 * one of those may fail first and mask the new one. Slice the result, to drop what only they used.
 */
export function withoutOlderAssertions(
  file: SourceFile,
  tests: readonly EditedTest[],
  rules: AssertionRules,
): string {
  const rows = tests.flatMap((test) => olderRows(test, iteratedTables));
  const older = tests.flatMap((test) => olderNodes(test, rules.isAssertion));
  return blankNodes(file, [...rows, ...older], (node) =>
    rows.includes(node) ? '' : (rules.filler?.(node) ?? ''),
  );
}

/** Tables are paired by their order, so a test that gains one is left alone. */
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
    .filter(({ type }) => LIST_LITERAL.test(type));
}

/** What a loop runs over. Undefined for any other node. */
function subjectOf(node: SyntaxNode): SyntaxNode | undefined {
  const callee = fieldOf(node, 'function');
  if (fieldOf(callee, 'property')?.text === 'forEach') return fieldOf(callee, 'object');
  return LOOP.test(node.type) ? (fieldOf(node, 'right') ?? fieldOf(node, 'value')) : undefined;
}

/**
 * The nodes of a kind (assertions, table rows) that the base had too. None when the fix added no node of
 * that kind, since the old ones are then what finds the bug. Code that the fix repeats once more counts as new.
 */
export function olderNodes(test: EditedTest, isOfKind: (node: SyntaxNode) => boolean): SyntaxNode[] {
  const before = groupByCode(outermost(test.atBase, isOfKind));
  const now = outermost(test.atFix, isOfKind);
  const older = [...groupByCode(now)].flatMap(([code, copies]) =>
    copies.length <= (before.get(code)?.length ?? 0) ? copies : [],
  );
  const added = now.filter((node) => !older.includes(node));
  // An old assertion in a loop may be what checks a new row.
  const loops = descendantsOf(test.atFix).filter(
    (node) => (LOOP.test(node.type) || subjectOf(node)) && !added.some((one) => isInside(one, node)),
  );
  return added.length > 0 ? older.filter((node) => !loops.some((loop) => isInside(node, loop))) : [];
}

function isInside(node: SyntaxNode, outer: SyntaxNode): boolean {
  return node.start >= outer.start && node.end <= outer.end;
}

function outermost(root: SyntaxNode, isOfKind: (node: SyntaxNode) => boolean): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (const node of descendantsOf(root).slice(1)) {
    if (node.start >= (found.at(-1)?.end ?? 0) && isOfKind(node)) found.push(node);
  }
  return found;
}

function groupByCode(nodes: readonly SyntaxNode[]): Map<string, SyntaxNode[]> {
  const groups = new Map<string, SyntaxNode[]>();
  for (const node of nodes) {
    const code = fingerprintOf(node);
    groups.set(code, [...(groups.get(code) ?? []), node]);
  }
  return groups;
}
