import { type SourceFile } from '../../transplant/syntax/node.js';
import type { SliceRules } from '../../transplant/syntax/slice.js';
/** What is known of an imported package, when it is one of the project's. */
export type OwnPackage = (importPath: string) => {
    name: string;
    exported: string[];
} | undefined;
export declare function goSliceRules(files: readonly SourceFile[], ownPackage: OwnPackage): SliceRules;
