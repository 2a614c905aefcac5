import { type Filler } from './edit.js';
import { type SourceFile, type SyntaxNode } from './node.js';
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
export declare function withoutOlderAssertions(file: SourceFile, tests: readonly EditedTest[], rules: AssertionRules): string;
/** Tables are paired by their order, so a test that gains one is left alone. */
export declare function olderRows({ atFix, atBase }: EditedTest, tablesIn: (test: SyntaxNode) => SyntaxNode[]): SyntaxNode[];
/**
 * The nodes of a kind (assertions, table rows) that the base had too. None when the fix added no node of
 * that kind, since the old ones are then what finds the bug. Code that the fix repeats once more counts as new.
 */
export declare function olderNodes(test: EditedTest, isOfKind: (node: SyntaxNode) => boolean): SyntaxNode[];
