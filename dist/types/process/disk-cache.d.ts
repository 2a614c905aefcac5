import type * as z from 'zod';
export interface CacheLimits {
    bytes: number;
    /** An older entry counts as absent. */
    days: number;
}
/**
 * One kind of thing kept between runs. A file appears whole or not at all, so several runs may share the
 * folder. Nothing here throws: an entry that is damaged, or cannot be written, costs only doing the work again.
 */
export declare class DiskCache {
    private readonly limits;
    private readonly folder;
    /** `kind` names the folder, and ends with the version of its format. */
    constructor(kind: string, limits: CacheLimits);
    read<Value>(key: unknown, schema: z.ZodType<Value>): Promise<Value | undefined>;
    write(key: unknown, value: unknown): Promise<void>;
    /** Keeps the file that `make` writes, unless it throws. Resolves with the name to find it by. */
    keepFile(make: (path: string) => Promise<void>): Promise<string | undefined>;
    /** The path of a kept file, if it is there and undamaged. */
    findFile(name: string): Promise<string | undefined>;
    /** Removes what has expired, and then the oldest files until the rest fit. */
    trim(): Promise<void>;
    private isExpired;
    private place;
}
export declare function digestOf(value: unknown): string;
