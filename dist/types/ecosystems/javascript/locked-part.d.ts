import type { Lockfile } from './lockfile.js';
/**
 * The part of a lockfile that decides what the `wanted` packages resolve to. It may hold more, and never
 * less. Lockfiles that are equal in it can share an install.
 */
export declare function lockedPart({ manager, text }: Lockfile, wanted: readonly string[], hasDevelopment: boolean): string;
