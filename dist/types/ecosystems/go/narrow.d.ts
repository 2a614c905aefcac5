import { type SourceFile } from '../../transplant/syntax/node.js';
/** The file without the assertions, subtests and table rows that its edited tests had at the base. */
export declare function withOnlyAddedChecks(atFix: SourceFile, atBase: SourceFile): string;
