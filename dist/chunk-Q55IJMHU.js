import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  array,
  boolean,
  commitIdSchema,
  countSchema,
  int,
  literal,
  number,
  object,
  record,
  shardSchema,
  stageSchema,
  string,
  transplantabilitySchema
} from "./chunk-E25SW3ZT.js";

// src/model/survey.ts
var SURVEY_DEFAULTS = { count: 5, sampleSize: 100, seed: 1, timeLimit: "30m" };
var intervalSchema = object({ low: number(), high: number() });
var figuresSchema = transplantabilitySchema.omit({ ancestors: true, replayed: true }).extend({ commits: number().nonnegative() });
var intervalsSchema = record(figuresSchema.keyof(), intervalSchema).describe("95% intervals for the three build and run shares; certain bounds for the commits and days.");
var obstacleSchema = object({
  stage: stageSchema,
  ancestors: countSchema.describe("Replayed ancestors where the test stopped in this way."),
  commit: commitIdSchema.describe("The newest of them."),
  cause: string().describe("What went wrong in that one."),
  advice: string()
});
var surveyedTestSchema = object({
  file: string(),
  name: string(),
  metrics: transplantabilitySchema,
  intervals: intervalsSchema.optional().describe("Left out when every ancestor was replayed."),
  obstacles: array(obstacleSchema).describe("The most common first.")
});
var surveyedFixSchema = object({
  fix: commitIdSchema,
  subject: string(),
  tests: array(surveyedTestSchema),
  skipped: string().optional().describe("Why no test of this fix was measured."),
  notes: array(string()),
  seconds: number()
});
var overallSchema = object({
  fixes: countSchema,
  tests: countSchema,
  mean: figuresSchema.describe("Each fix counts once, however many tests it has."),
  median: figuresSchema,
  intervals: intervalsSchema.optional().describe("Around `mean`. Left out when every figure is exact.")
});
var surveySchema = object({
  schemaVersion: literal(1),
  head: commitIdSchema.describe("The commit whose history was surveyed."),
  sample: object({ size: int().min(1), seed: int() }).optional().describe("The most ancestors replayed for one fix. Left out when all were asked for."),
  planned: array(commitIdSchema).describe("The fixes to survey, those of other shards too."),
  fixes: array(surveyedFixSchema),
  overall: overallSchema.optional().describe("Left out when no test was measured."),
  interrupted: boolean().describe("The survey was cancelled, so it lacks fixes that had time left."),
  shard: shardSchema.optional().describe("Set when only this part of `planned` was surveyed."),
  notes: array(string()),
  seconds: number()
});
var FIGURES = figuresSchema.keyof().options;
var SURVEY_FILE = "survey.json";

export {
  SURVEY_DEFAULTS,
  surveySchema,
  FIGURES,
  SURVEY_FILE
};
