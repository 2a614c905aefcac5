import type { Tree } from '../../model/tree.js';
import { type SourceFile, type SyntaxNode } from '../../transplant/syntax/node.js';
export interface ImportedName {
    node: SyntaxNode;
    name: string;
    alias: string | undefined;
}
export interface ImportStatement {
    node: SyntaxNode;
    /** With its leading dots. Undefined in a plain `import`, whose names are modules. */
    from: string | undefined;
    /** Empty in `from module import *`. */
    names: ImportedName[];
}
export declare function importsOf(file: SourceFile): readonly ImportStatement[];
/** What a statement may load. A name after `from` may be a module too. */
export declare function modulesOf({ from, names }: ImportStatement): string[];
export declare function below(module: string, name: string): string;
/** `module` may be relative to `importer`. */
export declare function resolveImport(tree: Tree, roots: readonly string[], importer: string, module: string): string | undefined;
