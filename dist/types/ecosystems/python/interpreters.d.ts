import type { Toolchain } from '../../model/toolchain.js';
export declare function labelOf({ version }: Toolchain): string;
/** One of each version that the shims run on, in the order given. */
export declare function usablePythons(installed: readonly Toolchain[]): Toolchain[];
/** Those that a project says it supports, or all if it supports none of them. */
export declare function supporting(pythons: readonly Toolchain[], range: string | undefined): Toolchain[];
/** The first if it was out by then, else the newest that was, else the oldest. */
export declare function pythonOfItsDay(pythons: readonly Toolchain[], date: string): Toolchain | undefined;
