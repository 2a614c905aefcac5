import { type SourceFile } from '../../transplant/syntax/node.js';
import type { TestSide } from '../../transplant/test-side.js';
import type { Layout } from './layout.js';
export interface Relocation {
    fix: Layout;
    here: Layout;
    isTestSide: TestSide;
    moves(): Promise<ReadonlyMap<string, string>>;
}
/** Points a test-side file's imports at where this commit keeps the same code. Lines keep their numbers. */
export declare function repath(file: SourceFile, relocation: Relocation): Promise<{
    text: string;
    notes: string[];
}>;
