/** Keeps the start and the end of an output of any length. */
export declare class BoundedLog {
    private readonly most;
    private head;
    private tail;
    private dropped;
    constructor(most: number);
    append(text: string): void;
    toString(): string;
}
export declare function boundLog(text: string, most: number): string;
