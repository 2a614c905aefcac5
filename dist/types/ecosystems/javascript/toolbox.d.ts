import type { Tree } from '../../model/tree.js';
import type { Dependencies, Layout, Package } from './packages.js';
/** The declared development dependencies that `text` (commands and configuration) makes use of. */
export declare function toolsNamedIn(text: string, members: readonly Package[]): string[];
/** The registry versions of `names` at one commit. The project's own packages are left out. */
export declare function pinnedVersions(tree: Tree, layout: Layout, names: readonly string[]): Dependencies;
export declare function isFromRegistry(range: string): boolean;
export declare function majorOf(range: string | undefined): number | undefined;
