import type { Tree } from '../../model/tree.js';
import { type Crate, type TargetEntry } from './manifest.js';
export interface ManifestRequest {
    tree: Tree;
    crate: Crate;
    fix: Tree;
    atFix: Crate;
    /** The code that the test build compiles, and the part of it that comes from the fix. */
    code: string;
    testCode: string;
    /** For an integration test. */
    test: TargetEntry | undefined;
    /** Also leaves out the dependencies that no code names, and the rest of the workspace. */
    prunes: boolean;
}
export interface OldManifest {
    edits: Record<string, string>;
    alterations: string[];
    hasDependencies: boolean;
}
/** Cargo resolves every dependency and compiles every test dependency, so those not in use are left out. */
export declare function oldManifest(request: ManifestRequest): OldManifest;
