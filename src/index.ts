export type { Config } from './config/schema.js';
export type { HuntEvent, HuntOptions, Remote, TestRequest } from './context/options.js';
export { type DoctorOptions, doctor } from './doctor/doctor.js';
export { type FixOptions, findFix, hunt } from './hunt/hunt.js';
export type { Diagnosis } from './model/diagnosis.js';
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
export type { Script } from './model/script.js';
export type { Mutant, Strength } from './model/strength.js';
export type { Survey } from './model/survey.js';
export { badgeFiles } from './report/badge.js';
export { mutationReport } from './report/mutation-report.js';
export { type BatchOptions, batch } from './research/batch.js';
export { type MutateOptions, mutate } from './research/mutate.js';
export { htmlReport } from './research/report-file.js';
export { type SzzOptions, scoreSzz } from './research/szz.js';
export { mergeResults, mergeSurveys } from './shards/merge.js';
export { type SurveyOptions, survey } from './survey/survey.js';
