import type { Toolchain } from '../../model/toolchain.js';
import { type Project, type Recipe, type Snapshot, type Tools } from '../ecosystem.js';
import { type ClassIndex } from './classes.js';
import type { Framework } from './frameworks.js';
import { type Layout } from './layout.js';
/** What the fix says about a suite. */
export interface AtFix {
    project: Project;
    files: string[];
    index: ClassIndex;
    layout: Layout;
    framework: Framework;
    level: number | undefined;
    jdks: readonly Toolchain[];
    /** The test sources that the change edits, as the base has them. */
    atBase: ReadonlyMap<string, string | undefined>;
    /** The libraries of the tests: resolved, or committed as jars. */
    libraries: Tools | undefined;
    testJars: string[];
}
/** How a harness builds, unless a snapshot makes it try another way. */
export interface Approach {
    jdk: Toolchain;
    runsOwnBuild: boolean;
}
export declare function recipesFor(fix: AtFix, approach: Approach, snapshot: Snapshot, firstVariant: string | undefined): Promise<Recipe[]>;
