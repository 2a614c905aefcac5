import type { HuntContext } from '../../context/context.js';
import type { Suite } from '../../ecosystems/ecosystem.js';
import { type CommitGraph } from '../../search/graph.js';
import { type Hints } from '../../search/prior.js';
import type { Prior, SearchState } from '../../search/state.js';
import type { TestHistory } from './test-history.js';
/** The history below the commit where a test fails, and where in it to look first. */
export interface SearchSpace {
    graph: CommitGraph;
    hints: Hints;
    prior: Prior;
    /** The other versions of each cherry-picked commit. */
    cherryPicks: ReadonlyMap<string, readonly string[]>;
    /** Files without which a commit does not hold the code in question. */
    landmarks: string[];
}
export declare function searchSpaceOf(context: HuntContext, suite: Suite, test: Pick<TestHistory, 'start' | 'fix'>): Promise<SearchSpace>;
export declare function searchStateOf(test: TestHistory, { graph, prior }: SearchSpace): SearchState;
