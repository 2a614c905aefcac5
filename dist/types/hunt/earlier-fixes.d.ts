import type { Example } from '../mutation/examples.js';
import type { Case } from './case.js';
/** The repository's older fixes in the language of `path` that are one small hunk, read backwards. */
export declare function earlierFixes({ store, change, project }: Case, path: string): Promise<Example[]>;
