import { type Config } from '../config/schema.js';
import type { HuntEvent, Remote } from '../context/options.js';
import type { Shard } from '../model/result.js';
import { type Survey } from '../model/survey.js';
export type SurveyEvent = HuntEvent | {
    type: 'fix-started';
    fix: string;
    subject: string;
    number: number;
    of: number;
};
export interface SurveyOptions {
    /** Any folder inside the repository. The current one by default. */
    repo?: string;
    /** The revision whose history and configuration are used. HEAD by default. */
    head?: string;
    /** The fixes to replay, each against its first parent. By default they are found by commit message. */
    fixes?: readonly string[];
    /** How many fixes to find by commit message. */
    count?: number;
    /** The most ancestors to replay for one fix. */
    sampleSize?: number;
    seed?: number;
    /**
     * Overrides keys of the configuration file. `time-limit` is the budget of the whole survey, and
     * `exhaustive` replays every ancestor; the file's values for those two are for hunts and do not apply.
     */
    config?: Partial<Config>;
    /** Surveys only this part of the fixes. */
    shard?: Shard;
    remote?: Remote;
    /** Aborting stops every child process and resolves with what was measured so far. */
    signal?: AbortSignal;
    onEvent?: (event: SurveyEvent) => void;
}
/** Measures how far the regression tests of a repository's bug fixes travel into its past. */
export declare function survey(options?: SurveyOptions): Promise<Survey>;
