import type picocolors from 'picocolors';
import type { Outcome, TestId } from '../model/result.js';
export type Colors = ReturnType<typeof picocolors.createColors>;
export declare function shortId(commit: string): string;
export declare function testLabel({ file, name }: TestId): string;
export declare function paintOutcome(outcome: Outcome, colors: Colors, width?: number): string;
export declare function indented(lines: readonly string[]): string[];
/** A titled block after an empty line, or nothing when it would be empty. */
export declare function section(title: string, lines: readonly string[], colors: Colors): string[];
export declare function firstFew<Item>(items: readonly Item[], most: number, line: (item: Item) => string): string[];
export declare function aligned(rows: readonly (readonly [string, string])[]): string[];
export declare function duration(seconds: number): string;
