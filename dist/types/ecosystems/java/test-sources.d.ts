import type { Tree } from '../../model/tree.js';
import { type ClassIndex } from './classes.js';
/** The test classes and their helpers, as text by their paths at the fix. */
export type TestSources = ReadonlyMap<string, string>;
export interface SourcesRequest {
    files: readonly string[];
    /** The classes of the fix. */
    index: ClassIndex;
    read(path: string): Promise<string | undefined>;
    /** The test methods to keep. Undefined keeps every file whole. */
    methods: readonly string[] | undefined;
}
/** The test files and the helpers that they reach. */
export declare function testSourcesOf({ files, index, read, methods }: SourcesRequest): Promise<TestSources>;
/** The text of a class, then of each of its base classes that the project has. */
export declare function lineageOf(path: string, tree: Tree, index: ClassIndex): string[];
