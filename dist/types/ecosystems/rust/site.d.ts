import type { Snapshot } from '../ecosystem.js';
import { type Place } from './layout.js';
import { type Crate } from './manifest.js';
import type { TestTarget } from './test-target.js';
/** Where the fix's tests go in a snapshot. */
export interface BuildTarget {
    crate: Crate;
    /** The file that takes the place of one of the fix's test sources. */
    hostOf(path: string): string;
    kind: Place['kind'];
    targetName: string;
    root: string;
    /** What the runner puts before the names of the file's tests. */
    modulePath: string[];
}
/** Undefined when the commit does not have the crate. */
export declare function siteOf(suite: TestTarget, snapshot: Snapshot): Promise<BuildTarget | undefined>;
