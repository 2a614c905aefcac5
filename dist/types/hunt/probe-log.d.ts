import type { Probe } from '../model/result.js';
import type { Change } from './change.js';
import { type Round, type Target } from './round.js';
export interface ProbeRecord {
    commit: string;
    purpose: Probe['purpose'];
    round: Round;
    targets: readonly Target[];
}
/** `followed` stands in when the run was made before any test had been selected. */
export declare function probeOf(record: ProbeRecord, change: Change, followed?: readonly Target[]): Probe;
