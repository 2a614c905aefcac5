import type { Box } from '../../model/impact.js';
/** Two short lines that say all that a box means, so no colour is needed. They hold no repository text. */
export declare function labelOf({ commit, commits, run, outcome, role }: Box): [name: string, state: string];
export declare function wasRun({ commits, run }: Box): boolean;
/** A result may come from anywhere, so an edge that leads nowhere, or backwards, is dropped. */
export declare function parentsIn(picture: readonly Box[], index: number): number[];
