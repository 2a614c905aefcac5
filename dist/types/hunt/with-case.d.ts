import { type Case, type CaseRequest } from './case.js';
/** Runs `work` on an open case, whose signal aborts at the time limit, counted from `started`. */
export declare function withCase<Result>(request: Pick<CaseRequest, 'store' | 'folder' | 'change' | 'options'> & {
    started: number;
}, work: (theCase: Case) => Promise<Result>): Promise<Result>;
