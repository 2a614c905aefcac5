import type { Figures, Interval, Intervals } from '../model/survey.js';
export declare const FIGURE_NAMES: {
    readonly sourceCompilability: 'Source compilability';
    readonly testCompilability: 'Test compilability';
    readonly testRunnability: 'Test runnability';
};
/** Never rounds to 0% or 100% what is not quite that. */
export declare function percent(share: number): string;
/** Rounds outwards, so that the printed interval holds the real one. */
export declare function percentRange({ low, high }: Interval): string;
export declare function counted(amount: number, noun: string, plural?: string): string;
/** The five metrics as name and value. `atLeast` marks a reach that more replays could extend. */
export declare function figureRows(figures: Figures, intervals?: Intervals, atLeast?: boolean): [string, string][];
