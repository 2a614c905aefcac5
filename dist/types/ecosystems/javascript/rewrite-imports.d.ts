import type { Tree } from '../../model/tree.js';
import { type SourceFile } from '../../transplant/syntax/node.js';
export interface Relocation {
    fix: Tree;
    snapshot: Tree;
    moves: ReadonlyMap<string, string>;
}
/** From each relative import that leads nowhere in the snapshot to one that leads to the same file. */
export declare function movedImports(path: string, text: string, { fix, snapshot, moves }: Relocation): Map<string, string>;
export declare function withSpecifiers(file: SourceFile, specifiers: ReadonlyMap<string, string>): string;
/**
 * Node refuses a whole module for one named import that it cannot find, as with a younger export or most
 * exports of CommonJS. This reads the project's exports at run time instead, on the same lines.
 */
export declare function withLenientImports(file: SourceFile, isOwn: (specifier: string) => boolean): string;
