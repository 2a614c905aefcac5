import type { Tree } from '../../model/tree.js';
import { type Layout, type Package } from './packages.js';
/** What a set of files imports, at any depth. */
export interface Closure {
    /** The project's files, nearest first, the starting ones included. */
    files: string[];
    /** Each package or built-in module, with the files that import it. */
    packages: Map<string, string[]>;
    /** Imported paths that do not exist, as build outputs do not before the build. */
    absent: string[];
    /** The same for the entry points of packages imported by name, which a runner may map to their source. */
    absentEntries: string[];
}
export declare function closureOf(tree: Tree, layout: Layout, starts: readonly string[]): Closure;
export declare function resolveFile(tree: Tree, path: string): string | undefined;
/** Export conditions of a project's own that lead to its TypeScript source rather than a build. */
export declare function sourceConditions(packages: readonly Package[]): string[];
