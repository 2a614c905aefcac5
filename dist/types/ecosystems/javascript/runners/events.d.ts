import type { FileReport } from '../../../model/test-run.js';
import type { RunnerPlan, RunnerRequest } from './runner.js';
/** A plan for a runner that reports through one of our shims. */
export declare function shimPlan(request: RunnerRequest, command: RunnerPlan['command']): RunnerPlan;
export declare function readEvents(report: string, testPath: string): FileReport;
