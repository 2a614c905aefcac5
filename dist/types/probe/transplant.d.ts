import { type HuntContext } from '../context/context.js';
import type { Harness, Recipe, SelectedTest } from '../ecosystems/ecosystem.js';
import type { Probe } from '../model/result.js';
import type { SnapshotFolder } from '../snapshots/snapshot.js';
import type { Rename } from '../verdict/origins.js';
export interface SnapshotRequest {
    commit: string;
    /** The files to take from the fix. */
    carried: readonly string[];
    addedData: Record<string, string>;
    renames: readonly Rename[];
    /** Applies the fix's changes to production code as well. */
    patched?: boolean | undefined;
    /** The text that one production file gets. */
    mutant?: {
        path: string;
        text: string;
    } | undefined;
    /** Resolves unlocked dependencies as of this date, rather than the commit's own. */
    asOf?: string | undefined;
    firstVariant: string | undefined;
    targets: readonly SelectedTest[];
    needsNeighbours: boolean;
    filtered?: boolean | undefined;
    purpose?: Probe['purpose'];
}
export declare const PATCH_DOES_NOT_APPLY = "The fix's patch does not apply here.";
/** Checks out, transplants and fixes up. Resolves with the ways to go on from there: none if it stopped. */
export declare function transplantInto(snapshot: SnapshotFolder, context: HuntContext, harness: Harness, request: SnapshotRequest): Promise<Recipe[]>;
