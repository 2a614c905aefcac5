import type { ProbeRequest } from './probe-request.js';
import { type Round } from './round.js';
/** Runs tests side by side where a disturbance would be noticed, and one at a time once it has been. */
export declare class Company {
    private readonly notes;
    private readonly turns;
    private readonly symptomsSeenAlone;
    constructor(notes: string[]);
    /** For an exit code, which cannot tell a port in use from the bug. */
    forbid(): void;
    noteDisturbance(): void;
    /** Makes the request's run number `index`. A surprise in company is only believed once it recurs alone. */
    run(request: ProbeRequest, index: number, run: () => Promise<Round>): Promise<Round>;
    private remember;
    private isSurprise;
}
