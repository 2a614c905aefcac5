import type { HuntContext } from '../../context/context.js';
import type { Suite } from '../../ecosystems/ecosystem.js';
/** All that can change the outcome of a suite's probes, apart from the commit and the request. */
export interface Conditions {
    digest: string;
    fix: string;
    base: string;
    /** Equal for pushes that differ only in prose. */
    fixContent: string;
    /** From each path to its mode and content id. */
    filesAtFix: ReadonlyMap<string, string>;
}
export declare function conditionsOf(context: HuntContext, suite: Suite): Promise<Conditions>;
