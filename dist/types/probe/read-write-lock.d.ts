/** Decides which test runs go side by side. Tests that share a port or a file must not. */
export declare class ReadWriteLock {
    /** False once a run beside another has been seen to mislead. */
    allowsCompany: boolean;
    private lastLoneRun;
    private runsSince;
    private readonly running;
    /** Starts once every earlier run is over, and holds every later one back. */
    alone<Result>(run: () => Promise<Result>): Promise<Result>;
    beside<Result>(run: () => Promise<Result>): Promise<{
        result: Result;
        ranBesideOthers: boolean;
    }>;
}
