import { type TestSide } from '../transplant/test-side.js';
export interface FixCommit {
    fix: string;
    subject: string;
}
export declare function readsAsBugFix(subject: string, body: string): boolean;
/** The newest commits before `head` whose message says that they fix a bug, and that change a test too. */
export declare function recentBugFixes(repo: string, head: string, wanted: {
    count: number;
    isTest: TestSide;
}): Promise<FixCommit[]>;
