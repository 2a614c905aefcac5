import type { HuntResult } from '../model/result.js';
/** Such as "4 runs in 3 seconds, and 12 from the cache". */
export declare function effortOf({ probes }: HuntResult, noun: string, time: string): string;
