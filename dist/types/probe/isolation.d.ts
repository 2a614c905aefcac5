import type { ProbeRequest } from './request.js';
import { type TestRun } from './test-run.js';
/** Runs tests side by side where a disturbance would be noticed, and one at a time once it has been. */
export declare class IsolationPolicy {
    private readonly notes;
    private readonly turns;
    private readonly symptomsSeenAlone;
    constructor(notes: string[]);
    /** For an exit code, which cannot tell a port in use from the bug. */
    forbid(): void;
    noteDisturbance(): void;
    /** Makes the request's run number `index`. A surprise in company is only believed once it recurs alone. */
    run(request: ProbeRequest, index: number, run: () => Promise<TestRun>): Promise<TestRun>;
    private remember;
    private isSurprise;
}
