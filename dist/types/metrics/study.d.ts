import type { HuntResult } from '../model/result.js';
import { type Figures } from '../model/survey.js';
import { type MutantTotals } from '../mutation/totals.js';
import { type Spread } from './statistics.js';
import { type StopCause } from './stop-causes.js';
/** One bug. The first row has its strongest verdict. */
export interface StudiedCase {
    rows: readonly {
        repo: string;
        verdict: string;
    }[];
    result?: HuntResult | undefined;
}
export interface ProjectFigures {
    project: string;
    cases: number;
    verdicts: Record<string, number>;
    stops: Partial<Record<StopCause, number>>;
    /** The cases with every ancestor replayed, which `figures` rest on. */
    replayed: number;
    figures?: Record<keyof Figures, Spread>;
}
export interface Study {
    projects: ProjectFigures[];
    overall: ProjectFigures;
    /** Set when the batch measured test strength. */
    mutants?: MutantTotals | undefined;
}
/** The tables of Maes-Bermejo et al., from a batch. */
export declare function studyOf(cases: readonly StudiedCase[]): Study;
