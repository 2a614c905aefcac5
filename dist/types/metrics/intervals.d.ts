import type { Interval, Intervals } from '../model/survey.js';
import { type Replays } from './replays.js';
/** What the figures could be, had every ancestor been replayed. */
export declare function intervalsOf({ ancestors, replays }: Replays): Intervals;
/**
 * The exact 95% interval for a share, from `hits` in `drawn` draws without replacement. It holds every
 * total under which a sample this far out, on either side, has a hypergeometric chance above 2.5%.
 */
export declare function shareInterval(hits: number, drawn: number, population: number): Interval;
