import type { HuntContext } from '../context/context.js';
import type { Example } from '../mutation/examples.js';
/** The repository's older fixes in the language of `path` that are one small hunk, read backwards. */
export declare function earlierFixes({ store, change, project }: HuntContext, path: string): Promise<Example[]>;
