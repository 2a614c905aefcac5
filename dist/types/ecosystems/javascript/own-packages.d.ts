import type { Recipe } from '../ecosystem.js';
import type { Closure } from './closure.js';
import type { Layout } from './packages.js';
/**
 * Makes every name of the project's own packages resolve to the snapshot, or to nothing.
 * Lookup climbs from the snapshot to a folder of links, then to a folder of stubs that export nothing,
 * and so never reaches the toolbox, where a tool's dependencies may include a release of this project.
 */
export declare function ownPackageLinks(snapshot: Layout, fix: Layout, closure: Closure): Pick<Recipe, 'links' | 'outerFiles'>;
