import type { Tree } from '../../model/tree.js';
import type { SourceFile } from '../../transplant/syntax/node.js';
import type { BuildTarget } from './site.js';
/** The file beside a host that holds the tests of one of the fix's files, on their original lines. */
export declare function graftPathOf(source: string, site: BuildTarget): string;
/**
 * The commit's source files with the fix's test code in place of their own. `parts` hold nothing but test
 * code, so none of the fix's production code gets in.
 */
export declare function graft(tree: Tree, site: BuildTarget, parts: readonly SourceFile[]): Promise<Record<string, string>>;
