import type { Tree } from '../../model/tree.js';
export type Dependencies = Record<string, string>;
export interface Package {
    /** Its folder; "." at the top. */
    dir: string;
    name: string | undefined;
    /** package.json as written. Empty when there is none, or it is not JSON. */
    manifest: Record<string, unknown>;
    scripts: Record<string, string>;
    runtime: Dependencies;
    development: Dependencies;
}
/** The package that holds a test, within the workspace that is installed with it. */
export interface Layout {
    tested: Package;
    root: Package;
    packages: Package[];
}
export declare function layoutOf(tree: Tree, testFile: string): Layout;
/** The tested package and the workspace packages that it depends on, dependencies first. */
export declare function workspaceClosure({ tested, packages }: Layout, alsoNamed?: readonly string[]): Package[];
export declare function manifestPath(dir: string): string;
export declare function isWithin(path: string, dir: string): boolean;
/** Nearest first, ending with ".". */
export declare function foldersAbove(path: string): string[];
/** The package that a bare specifier such as "@scope/name/file" names. */
export declare function packageNameOf(specifier: string): string;
export declare function objectOf(value: unknown): Record<string, unknown>;
/** A manifest or lockfile that does not parse counts as empty: old commits have those. */
export declare function parseLeniently(text: string | undefined, parse: (text: string) => unknown): Record<string, unknown>;
export declare function readPackage(tree: Tree, dir: string): Package;
