import { type SourceFile, type SyntaxNode } from './node.js';
/**
 * Renames identifiers, from each key of `names` to its value, leaving strings and comments alone. It knows
 * no scopes: `isRenamed` can spare some, such as the names of the tests.
 */
export declare function renameIdentifiers(file: SourceFile, names: ReadonlyMap<string, string>, isRenamed?: (identifier: SyntaxNode) => boolean): string;
