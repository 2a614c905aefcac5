import type { TestForm } from '../compiled/forms.js';
import { type Recipe, type Snapshot } from '../ecosystem.js';
import type { BuildTarget } from './site.js';
import type { TestTarget } from './test-target.js';
/** What a harness settles for all snapshots. */
export interface Settings {
    slices: boolean;
    /** Uses the toolchain that the fix pins, rather than the machine's default. */
    isPinned: boolean;
}
export declare function toolchainFiles(folder: string): string[];
/** A recipe with the commit's dependencies, and one without those that no code names. */
export declare function rustRecipes(suite: TestTarget, form: TestForm, snapshot: Snapshot, site: BuildTarget, settings: Settings): Promise<Recipe[]>;
