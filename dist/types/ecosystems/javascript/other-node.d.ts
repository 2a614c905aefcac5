import type { Toolchain } from '../../model/toolchain.js';
import type { Recipe, Snapshot } from '../ecosystem.js';
/** The same recipe on the installed Node that is nearest to the commit's own, unless that is the default. */
export declare function onOtherNode(plain: Recipe, nodes: readonly Toolchain[], snapshot: Snapshot, firstVariant: string | undefined): {
    recipes: Recipe[];
    advice: string | undefined;
};
