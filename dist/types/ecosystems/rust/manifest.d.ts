import type { Tree } from '../../model/tree.js';
export type Dependency = string | {
    path?: string;
    workspace?: boolean;
    optional?: boolean;
    features?: string[];
};
export type Dependencies = Record<string, Dependency>;
export interface TargetEntry {
    name?: string;
    path?: string;
    edition?: string;
    'required-features'?: string[];
}
export interface DependencyTables {
    dependencies?: Dependencies;
    'dev-dependencies'?: Dependencies;
    'build-dependencies'?: Dependencies;
}
/** The parts of Cargo.toml that matter here. The rest is passed through. */
export interface Manifest extends DependencyTables {
    package?: {
        name?: string;
        edition?: unknown;
        autotests?: boolean;
        autobenches?: boolean;
        autoexamples?: boolean;
    };
    workspace?: {
        members?: string[];
        'default-members'?: string[];
        dependencies?: Dependencies;
        package?: {
            edition?: string;
        };
    };
    lib?: TargetEntry;
    bin?: TargetEntry[];
    test?: TargetEntry[];
    bench?: TargetEntry[];
    example?: TargetEntry[];
    features?: Record<string, string[]>;
    target?: Record<string, DependencyTables>;
}
export interface Crate {
    folder: string;
    manifest: Manifest;
    name: string;
    /** The name that code uses for it. */
    library: string;
    edition: string;
    /** The crate itself when it is in none. */
    workspace: {
        folder: string;
        manifest: Manifest;
    };
}
export declare function manifestPath(folder: string): string;
export declare function nameInCode(packageName: string): string;
export declare function crateAt(tree: Tree, folder: string): Crate | undefined;
export declare function crateAround(tree: Tree, file: string): Crate | undefined;
export declare function cratesIn(tree: Tree): Crate[];
/** The crate's own tables, then those for particular platforms. */
export declare function dependencyTables(manifest: Manifest): DependencyTables[];
