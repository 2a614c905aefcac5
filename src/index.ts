export type { Config } from './config/schema.js';
export { hunt } from './hunt/hunt.js';
export type { HuntEvent, HuntOptions, Remote, TestRequest } from './hunt/options.js';
export { MachineError, UsageError } from './model/errors.js';
export type {
  CommitInfo,
  Evidence,
  Finding,
  HuntResult,
  Outcome,
  Probe,
  Shard,
  Stage,
  StageRecord,
  TestId,
  TestOutcome,
  Transplantability,
  Verdict,
} from './model/result.js';
