import type { Box } from '../../model/impact.js';
/** For each lane, the position of the box that it leads down to. */
type Lanes = readonly (number | undefined)[];
/** One box of a picture that is drawn from the top down, as `git log --graph` does. */
export interface Row {
    box: Box;
    lane: number;
    above: Lanes;
    /** The lanes that end in this box, and those that start from it, apart from its own. */
    joins: number[];
    forks: number[];
    below: Lanes;
}
export declare function layOut(picture: readonly Box[]): Row[];
export declare function widthOf(rows: readonly Row[]): number;
export {};
