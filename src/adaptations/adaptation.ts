import type { FailureStage, SelectedTest } from '../model/recipe.js';
import type { Filler } from '../syntax/edit.js';
import type { SourceFile, SyntaxNode } from '../syntax/node.js';
import type { Parse } from '../syntax/parse.js';

/** A change to the fix's tests that may let them give an answer in an old commit. */
export interface Adaptation<File = TestFile> {
  /** It becomes part of variant ids, which cached results store. */
  id: string;
  /** It is only worth trying after a failure at one of these stages. */
  helpsWith: FailureStage[];
  /** Tells the reader of the result what was done to these files. */
  note(paths: readonly string[]): string;
  /** The new text of a file, with every line where it was. The old text if there is nothing to do. */
  apply(file: File): Promise<string>;
}

export interface CarriedFile {
  path: string;
  text: string;
  /** Undefined when the base has no version of the file to compare with. */
  atBase: string | undefined;
}

export interface TestFile extends CarriedFile {
  /** The tests that will be run. Empty where a language adapts its files once for all tests. */
  tests: readonly SelectedTest[];
  syntax: TestSyntax;
}

/** How a language writes its tests. Adaptations are written against this, and not against any one language. */
export interface TestSyntax {
  parse: Parse;
  /** The tests of a file that may be adapted. A test has the same name at the fix and at the base. */
  testsIn(file: SourceFile, selected: readonly SelectedTest[]): [name: string, node: SyntaxNode][];
  /** One predicate for each kind of statement that only checks something in the test of this name. */
  assertionKinds(testName: string): ((node: SyntaxNode) => boolean)[];
  /** The literals whose items are a test's cases. By default, the lists that its loops run over. */
  tablesIn?(test: SyntaxNode): SyntaxNode[];
  filler?: Filler;
  /** Written before and after an expression, these give its text without any white space. */
  aroundTextWithoutSpace?: readonly [string, string];
  /** The file without a needless demand on a type, which an older commit refused with this error. Lines stay. */
  withFewerDemands?(file: SourceFile, error: string): string;
  /** By the id of an adaptation, what this language does differently. Stored results hold these spellings. */
  overrides?: Record<string, Partial<Omit<Adaptation, 'apply'>>>;
}
