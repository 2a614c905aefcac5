/**
 * The lines that one run executed, counted from 1, by path in the snapshot. A file that is absent was not loaded,
 * or could not be measured. A tool may mark only one line of a statement that spans several.
 */
export type Trace = ReadonlyMap<string, ReadonlySet<number>>;
