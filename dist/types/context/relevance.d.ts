import type { HuntContext } from './context.js';
/** Tells the documents that the tests are unlikely to read. There are none when the fix is itself in prose. */
export declare function unreadProse({ project, fixedFiles }: HuntContext, testFiles: readonly string[]): (path: string) => boolean;
/** Tells the files of an old commit that are likely to bear on the tests. Its own tests do not: the fix's replace them. */
export declare function relevanceTo(context: HuntContext, testFiles: readonly string[]): (path: string) => boolean;
