import { type SourceFile } from '../../transplant/syntax/node.js';
/** Cuts test classes and their helpers down to these test methods and what they reach. Gives the text by path. */
export declare function sliceClasses(files: readonly SourceFile[], testFiles: readonly string[], methods: readonly string[]): Map<string, string>;
/** The fix's file without the assertions that these methods had at the base already. */
export declare function withNewAssertionsOnly(atFix: SourceFile, atBase: SourceFile, methods: readonly string[]): string;
