import type { Finding, TestId, Verdict } from '../model/result.js';
/** A finding that names no commit. */
export declare function emptyFinding(verdict: Verdict, tests: readonly TestId[], reason: string): Finding;
export declare function answerKeyOf({ verdict, commits, complete, fixVerified, reason }: Finding): string;
/** Joins the tests that share an answer, and puts the strongest answers first. */
export declare function groupFindings(findings: readonly Finding[]): Finding[];
export declare function shortId(commit: string): string;
