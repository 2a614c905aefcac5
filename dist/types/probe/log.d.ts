import type { Change } from '../context/change.js';
import type { Probe } from '../model/result.js';
import { type Target, type TestRun } from './test-run.js';
export interface ProbeRecord {
    commit: string;
    purpose: Probe['purpose'];
    run: TestRun;
    targets: readonly Target[];
}
/** `followed` stands in when the run was made before any test had been selected. */
export declare function probeOf(record: ProbeRecord, change: Change, followed?: readonly Target[]): Probe;
