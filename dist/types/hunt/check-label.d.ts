import type { LabelCheck } from '../model/result.js';
import type { Pursuit } from './pursuit.js';
import type { Trail } from './trail.js';
/** Runs the test at a commit that someone blames for the bug, and at its parents. */
export declare function checkLabel(pursuit: Pursuit, trail: Trail, commit: string): Promise<LabelCheck>;
/** A label that holds for one of a fix's tests holds, and it is refuted only when all refute it. */
export declare function overallCheck(commit: string, checks: readonly LabelCheck[], why: Pick<LabelCheck, 'reason' | 'complete'>): LabelCheck;
