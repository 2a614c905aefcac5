import type { Suite } from '../ecosystems/ecosystem.js';
import { type CommitGraph } from '../search/graph.js';
import { type Leads } from '../search/prior.js';
import type { Prior, SearchState } from '../search/state.js';
import type { Case } from './case.js';
import type { Trail } from './trail.js';
/** The history below the commit where a test fails, and where in it to look first. */
export interface Terrain {
    graph: CommitGraph;
    leads: Leads;
    prior: Prior;
    /** The other versions of each cherry-picked commit. */
    twins: ReadonlyMap<string, readonly string[]>;
    /** Files without which a commit does not hold the code in question. */
    landmarks: string[];
}
export declare function mapTerrain(theCase: Case, suite: Suite, trail: Pick<Trail, 'start' | 'fix'>): Promise<Terrain>;
export declare function searchStateOf(trail: Trail, { graph, prior }: Terrain): SearchState;
