import { type HuntContext } from '../context/context.js';
import type { Harness } from '../ecosystems/ecosystem.js';
import type { Rename } from '../verdict/origins.js';
import type { ResultCache } from './cache/result-cache.js';
import { IsolationPolicy } from './isolation.js';
import { type ProbeRecord } from './log.js';
import { type ProbeRequest, type ProbeResult } from './request.js';
import { type SnapshotRequest } from './transplant.js';
/** A rename made by `commit`, which is undone in the tests for the commits before it. */
export interface PastRename extends Rename {
    commit: string;
    appliesTo(commit: string): boolean;
}
export interface ProbedSuite extends Pick<SnapshotRequest, 'carried' | 'addedData'> {
    files: readonly string[];
    harnesses: readonly Harness[];
    results: ResultCache;
}
/** Runs one suite's tests in any commit, trying one recipe after another until they run. */
export declare class Prober {
    private readonly context;
    readonly harness: Harness;
    readonly suite: ProbedSuite;
    private readonly records;
    /** The form that ran the tests at the fix. */
    form: string | undefined;
    filtered: boolean;
    /** When a run of the selected tests, or of their whole files, counts as a hang. */
    readonly runLimitsMs: {
        selected: number;
        whole: number;
    };
    /** Newest first. */
    readonly renames: PastRename[];
    readonly company: IsolationPolicy;
    private readonly answers;
    /** For a form and a symptom, how often the form has changed nothing, if it never has. */
    private readonly futileTries;
    /** Asked before a result from another form is believed. */
    trustsForm: (form: string) => Promise<boolean>;
    constructor(context: HuntContext, harness: Harness, suite: ProbedSuite, records: ProbeRecord[][]);
    probe(request: ProbeRequest): Promise<ProbeResult>;
    /** How a commit was last run as itself. */
    lastAnswerAt(commit: string): Omit<ProbeResult, 'runs'> | undefined;
    /** Whether an earlier hunt has answered this. */
    isKept(request: ProbeRequest): Promise<boolean>;
    private mannerAt;
    private answer;
    private isBelievable;
    /** Adds each try to `attempts`. */
    private climb;
    private attempt;
    private renamesAt;
    private run;
}
