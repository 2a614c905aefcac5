/** The user can put this right: bad flags, configuration or input. Shown without a stack trace. */
export declare class UsageError extends Error {
    readonly problem: string;
    readonly cure: string;
    readonly name: string;
    constructor(problem: string, cure: string);
}
/** The machine is broken (no git, a full disk). Never an outcome of the commit under test. */
export declare class MachineError extends Error {
    readonly name: string;
}
export declare function messageOf(error: unknown): string;
