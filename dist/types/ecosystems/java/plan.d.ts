import type { Command, Recipe } from '../ecosystem.js';
import { type ClassIndex } from './classes.js';
import { type Production, type Site } from './production.js';
import type { AtFix } from './recipes.js';
import type { TestSources } from './test-sources.js';
export interface PlanRequest {
    fix: AtFix;
    site: Site;
    index: ClassIndex;
    sources: TestSources;
    production: Production;
    /** Class path entries, as in `Production`. */
    libraries: readonly string[];
    /** Relative to the snapshot. */
    jars: readonly string[];
}
/** The file that shims/firstfail/Plan.java reads, and the commands that act on it. */
export interface Plan {
    files: Record<string, string>;
    compile: Command;
    run: Recipe['run'];
}
export declare function planOf({ fix, site, index, sources, production, libraries, jars }: PlanRequest): Plan;
