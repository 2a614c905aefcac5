import type { Finding, LabelCheck, Probe } from '../model/result.js';
import type { Case } from './case.js';
import { Detector } from './detector.js';
import type { Releases } from './releases.js';
import type { SuitePlan } from './run-at-fix.js';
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
export declare function huntSuite(theCase: Case, suite: SuitePlan, { replay, label, releases }: Errand): Promise<SuiteResult>;
