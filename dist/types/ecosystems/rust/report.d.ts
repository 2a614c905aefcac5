import type { FileReport } from '../../model/test-run.js';
/** From a path that Rust prints to the file at the fix. Undefined for one outside the project. */
export type PathOf = (printed: string) => string | undefined;
/** Reads libtest's JSON events. Only the tests below `modulePath` count, and their names start there. */
export declare function readRustReport(output: string, modulePath: readonly string[], pathOf: PathOf): FileReport;
