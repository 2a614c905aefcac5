import type { Tree } from '../model/tree.js';
import { type TestSide } from './test-side.js';
export interface CarryRequest {
    fix: Tree;
    testFiles: readonly string[];
    /** What the test files import, at any depth. */
    imported: readonly string[];
    changed: readonly string[];
    isTestSide: TestSide;
    isTestFile(path: string): boolean;
}
/**
 * The files that travel from the fix into every snapshot. Data can be opened under a computed name, so
 * everything in the tests' folders travels except other tests.
 */
export declare function filesToCarry(request: CarryRequest): string[];
