/** A command and everything that it starts. */
export declare class ProcessTree {
    private readonly mark;
    private leader;
    get env(): Record<string, string>;
    /** `leader` must have been started detached, with `env`. */
    adopt(leader: number | undefined): void;
    end(): void;
}
