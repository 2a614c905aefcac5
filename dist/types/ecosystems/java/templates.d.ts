import type { Tree } from '../../model/tree.js';
import type { Layout } from './layout.js';
/** The sources that a build would make from templates, by filling in `@name@` and `${name}`. */
export declare function filledTemplates(tree: Tree, { mainRoots, declared }: Layout): Record<string, string>;
