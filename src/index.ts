export type { Config } from './config/schema.js';
export { type BatchOptions, batch } from './hunt/batch.js';
export { hunt } from './hunt/hunt.js';
export { mergeResults, mergeSurveys } from './hunt/merge.js';
export { type MutateOptions, mutate } from './hunt/mutate.js';
export type { HuntEvent, HuntOptions, Remote, TestRequest } from './hunt/options.js';
export { htmlReport } from './hunt/report-file.js';
export { type SurveyOptions, survey } from './hunt/survey.js';
export { type SzzOptions, scoreSzz } from './hunt/szz.js';
export { MachineError, UsageError } from './model/errors.js';
export type { Box, Impact } from './model/impact.js';
export type {
  CommitInfo,
  Evidence,
  Finding,
  HuntResult,
  LabelCheck,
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
export type { Mutant, Strength } from './model/strength.js';
export type { Survey } from './model/survey.js';
export { badgeFiles } from './report/badge.js';
export { mutationReport } from './report/mutation-report.js';
