export interface Spread {
    mean: number;
    lowerQuartile: number;
    median: number;
    upperQuartile: number;
}
export declare function mean(values: readonly number[]): number;
/** Interpolates between the two nearest values, as R, NumPy and spreadsheets do. */
export declare function quantile(values: readonly number[], share: number): number;
export declare function spreadOf(values: readonly number[]): Spread;
