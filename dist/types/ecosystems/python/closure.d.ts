import type { Tree } from '../../model/tree.js';
import type { TestSide } from '../../transplant/test-side.js';
/** What test files load. Production code is followed only as far as its packages export it. */
export interface Closure {
    /** The test files, their conftests and their helpers. */
    testSide: string[];
    production: string[];
    /** The project's own modules, each cut to its outermost package. */
    ownModules: string[];
    /** The top-level names that the test side imports from elsewhere. */
    external: string[];
}
export declare function conftestsOf(tree: Tree, files: readonly string[]): string[];
export declare function closureOf(tree: Tree, roots: readonly string[], files: readonly string[], isTestSide: TestSide): Promise<Closure>;
