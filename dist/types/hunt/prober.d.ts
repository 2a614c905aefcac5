import type { Harness, Recipe } from '../ecosystems/ecosystem.js';
import { type Probe } from '../model/result.js';
import type { Rename } from '../verdict/origins.js';
import { type Case } from './case.js';
import { type ProbeRecord } from './probe-log.js';
import { type Round, type Target } from './round.js';
import { type SnapshotRequest } from './transplant-into.js';
export interface ProbeRequest {
    commit: string;
    purpose: Probe['purpose'];
    /** Empty to learn which tests there are. */
    targets: readonly Target[];
    /** Overrides the prober's own setting. */
    filtered?: boolean;
    /** How often to run in the one snapshot, unless `until` says enough. */
    runs?: number;
    until?: (rounds: readonly Round[]) => boolean;
    /** Tries this form alone. */
    form?: string | undefined;
    /** Also tries the recipes that can only prove a pass, and those that have been futile elsewhere. */
    lastResorts?: boolean;
    patched?: boolean;
    asOf?: string;
    mutant?: SnapshotRequest['mutant'];
}
/** A rename made by `commit`, which is undone in the tests for the commits before it. */
export interface PastRename extends Rename {
    commit: string;
    appliesTo(commit: string): boolean;
}
export interface ProbeAnswer {
    rounds: Round[];
    /** The recipe that the rounds come from. */
    recipe: Recipe | undefined;
    /** Its place among the snapshot's recipes. */
    rung: number;
    hasLastResort: boolean;
}
/** Runs one suite's tests in any commit, trying one recipe after another until they run. */
export declare class Prober {
    private readonly theCase;
    readonly harness: Harness;
    readonly suite: {
        files: readonly string[];
    } & Pick<SnapshotRequest, 'carried' | 'addedData'>;
    private readonly records;
    /** The form that ran the tests at the fix. */
    form: string | undefined;
    filtered: boolean;
    runLimitMs: number;
    /** Newest first. */
    readonly renames: PastRename[];
    private readonly answers;
    /** For a form and a symptom, how often the form has changed nothing, if it never has. */
    private readonly futileTries;
    /** Asked before a result from another form is believed. */
    trustsForm: (form: string) => Promise<boolean>;
    private readonly oneAtATime;
    constructor(theCase: Case, harness: Harness, suite: {
        files: readonly string[];
    } & Pick<SnapshotRequest, 'carried' | 'addedData'>, records: ProbeRecord[]);
    probe(request: ProbeRequest): Promise<ProbeAnswer>;
    /** How a commit was last run as itself. */
    lastAnswerAt(commit: string): Omit<ProbeAnswer, 'rounds'> | undefined;
    private climb;
    private attempt;
    private run;
}
