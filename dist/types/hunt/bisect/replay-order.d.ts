import type { HuntOptions } from '../../context/options.js';
import type { History } from '../../git/history.js';
/** The ancestors of the fix that this run is to replay, in order. */
export declare function ancestorsToReplay(history: History, head: string, fix: string, options: HuntOptions): string[];
