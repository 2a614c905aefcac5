import type { HuntContext } from '../context/context.js';
import type { Releases } from '../impact/releases.js';
import type { Finding, LabelCheck, Probe } from '../model/result.js';
import { Detector } from '../strength/detector.js';
import type { SuitePlan } from './select/list-tests.js';
export interface SuiteResult {
    findings: Finding[];
    probes: Probe[];
    labelChecks?: LabelCheck[];
    /** Set when the controls showed that some tests pass at the fix. */
    detector?: Detector | undefined;
}
/** What to do once the tests are selected. By default, a search. */
export interface Errand {
    replay?: ReplayPlan | undefined;
    label?: string | undefined;
    releases: Releases;
}
export interface ReplayPlan {
    commits: readonly string[];
    /** A sample is for the figures alone, so no search is made. */
    isSample: boolean;
}
/** Selects one suite's regression tests and follows each. When stopped, it gives what is known by then. */
export declare function huntSuite(context: HuntContext, suite: SuitePlan, { replay, label, releases }: Errand): Promise<SuiteResult>;
