import { type ContextRequest, type HuntContext } from './context.js';
/** Runs `work` on an open case, whose signal aborts at the time limit, counted from `started`. */
export declare function withContext<Result>(request: Pick<ContextRequest, 'store' | 'folder' | 'change' | 'options'> & {
    started: number;
}, work: (context: HuntContext) => Promise<Result>): Promise<Result>;
