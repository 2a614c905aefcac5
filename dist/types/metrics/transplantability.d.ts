import type { Transplantability } from '../model/result.js';
import { type ReplayInput, type Replays } from './replays.js';
/** How far into the past a test travels, from the `replay` probes alone. */
export declare function transplantability(input: ReplayInput): Transplantability;
export declare function measure({ ancestors, replays }: Replays): Transplantability;
