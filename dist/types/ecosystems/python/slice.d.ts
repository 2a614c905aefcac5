import { type SourceFile } from '../../transplant/syntax/node.js';
import type { SelectedTest } from '../ecosystem.js';
/** Cuts test files, conftests and helpers down to what these tests reach. Gives the new text by path. */
export declare function sliceTo(files: readonly SourceFile[], tests: readonly SelectedTest[]): ReadonlyMap<string, string>;
/** A conftest without what acts on every test unasked. */
export declare function withoutHooks(conftest: SourceFile): string;
/** The file without the assertions that these tests had at the base already. */
export declare function maskOlderAssertions(atFix: SourceFile, atBase: SourceFile, tests: readonly SelectedTest[]): string;
/** False for a test that is new, which spares parsing the base's file. */
export declare function mayDefine(text: string, { selector }: SelectedTest): boolean;
