import type { Tree } from '../../model/tree.js';
import { type SourceFile, type SyntaxNode } from '../../transplant/syntax/node.js';
export interface GoModule {
    folder: string;
    path: string;
    /** The text of go.mod. */
    manifest: string;
}
export declare function isGoTest(path: string): boolean;
export declare function goFilesIn(tree: Tree, folder: string): string[];
export declare function sourcesIn(tree: Tree, folder: string): string[];
export declare function packageNameIn(tree: Tree, folder: string): string | undefined;
export declare function moduleAround(tree: Tree, folder: string): GoModule | undefined;
export declare function importPathOf(module: GoModule, folder: string): string;
/** The folder of a package of this module. */
export declare function folderOf(module: GoModule, importPath: string): string | undefined;
export declare function importsOf({ root }: SourceFile): {
    spec: SyntaxNode;
    path: string;
}[];
/** The tests, examples and fuzz targets that `go test` runs in a file. */
export declare function testsOf({ root }: SourceFile): Map<string, SyntaxNode>;
