import { blankNodes, type Filler } from './edit.js';
import { descendantsOf, fingerprintOf, type SourceFile, type SyntaxNode } from './node.js';

const LOOP = /^(?:enhanced_)?for(?:_in)?_(?:statement|expression)$/;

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
 * The fix's file without the assertions that its edited tests had at the base already. In an old commit
 * one of those may fail first and mask the new one. Slice the result, to drop what only they used.
 */
export function withoutOlderAssertions(
  file: SourceFile,
  tests: readonly EditedTest[],
  rules: AssertionRules,
): string {
  const older = tests.flatMap((test) => olderNodes(test, rules.isAssertion));
  return blankNodes(file, older, rules.filler);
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
    (node) => LOOP.test(node.type) && !added.some((one) => isInside(one, node)),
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
