import type { LabelCheck } from '../../model/result.js';
import type { BisectSession } from '../bisect/session.js';
import type { TestHistory } from '../bisect/test-history.js';
/** Runs the test at a commit that someone blames for the bug, and at its parents. */
export declare function checkLabel(session: BisectSession, test: TestHistory, commit: string): Promise<LabelCheck>;
/** A label that holds for one of a fix's tests holds, and it is refuted only when all refute it. */
export declare function overallCheck(commit: string, checks: readonly LabelCheck[], why: Pick<LabelCheck, 'reason' | 'complete'>): LabelCheck;
