import type { Branch, Impact } from '../model/impact.js';
import type { CommitInfo, Finding } from '../model/result.js';
/** Turns a name from the repository into text that is safe in the report. */
type Quote = (name: string) => string;
/** In the form that the Linux kernel uses. Only a confirmed culprit gets one. */
export declare function fixesTrailers({ verdict, commits, complete }: Finding, infoOf: (commit: string) => CommitInfo | undefined): string[];
export declare function lifeSentence({ atLeast, days, releases, firstRelease }: Impact, quote: Quote): string;
export declare function needsBackport({ outcome }: Branch): boolean;
export declare function branchState({ outcome }: Branch): string;
export {};
