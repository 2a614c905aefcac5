import type { SourceFile } from '../../transplant/syntax/node.js';
import type { Snapshot } from '../ecosystem.js';
import type { BuildTarget } from './site.js';
import type { TestTarget } from './test-target.js';
/** The tests' names, or all of the file's tests, or all test code with no slicing. */
export type Choice = readonly string[] | 'file' | 'everything';
export interface PlacedTests {
    /** What to write in the snapshot. */
    files: Record<string, string>;
    /** The part of that which comes from the fix. */
    testCode: string;
}
export declare function testPathOf(source: string, suite: TestTarget, site: BuildTarget): string;
/** Slices the fix's test code to some tests, and puts it into a snapshot's crate. */
export declare function placeTests(suite: TestTarget, sources: readonly SourceFile[], choice: Choice, snapshot: Snapshot, site: BuildTarget): Promise<PlacedTests>;
