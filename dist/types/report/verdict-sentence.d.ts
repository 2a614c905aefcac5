import type { Finding, HuntResult, LabelCheck } from '../model/result.js';
/**
 * The verdict in one plain sentence. It holds no repository text other than what `nameCommit` returns,
 * so a renderer can use it without escaping. A passing parent shows only that this test does not detect
 * the bug there, so no sentence says that the code worked before.
 */
export declare function verdictSentence(finding: Finding, result: HuntResult, nameCommit: (id: string) => string): string;
/** What weakens a finding, in fixed words. */
export declare function caveatsOf({ commits, complete, fixVerified, exitCodeOnly }: Finding): string[];
export declare function labelSentence({ commit, verdict }: LabelCheck): string;
