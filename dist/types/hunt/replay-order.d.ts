import type { History } from '../git/history.js';
import type { HuntOptions } from './options.js';
/** The ancestors of the fix that this run is to replay, in order. */
export declare function ancestorsToReplay(history: History, head: string, fix: string, options: HuntOptions): string[];
