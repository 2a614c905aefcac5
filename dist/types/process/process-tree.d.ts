/** A command and everything that it starts. */
export declare class ProcessTree {
    private readonly mark;
    private leader;
    /** Those that were there before it began need no looking at. */
    private readonly elders;
    get env(): Record<string, string>;
    /** `leader` must have been started detached, with `env`. */
    adopt(leader: number | undefined): void;
    end(): void;
}
