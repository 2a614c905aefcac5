import * as z from 'zod';
import { commitIdSchema, countSchema as count } from './basics.js';
import { shardSchema, stageSchema, transplantabilitySchema } from './result.js';

export const SURVEY_DEFAULTS = { count: 5, sampleSize: 100, seed: 1, timeLimit: '30m' } as const;

const intervalSchema = z.object({ low: z.number(), high: z.number() });

const figuresSchema = transplantabilitySchema
  .omit({ ancestors: true, replayed: true })
  .extend({ commits: z.number().nonnegative() });

const intervalsSchema = z
  .record(figuresSchema.keyof(), intervalSchema)
  .describe('95% intervals for the three build and run shares; certain bounds for the commits and days.');

const obstacleSchema = z.object({
  stage: stageSchema,
  ancestors: count.describe('Replayed ancestors where the test stopped in this way.'),
  commit: commitIdSchema.describe('The newest of them.'),
  cause: z.string().describe('What went wrong in that one.'),
  advice: z.string(),
});

const surveyedTestSchema = z.object({
  file: z.string(),
  name: z.string(),
  metrics: transplantabilitySchema,
  intervals: intervalsSchema.optional().describe('Left out when every ancestor was replayed.'),
  obstacles: z.array(obstacleSchema).describe('The most common first.'),
});

const surveyedFixSchema = z.object({
  fix: commitIdSchema,
  subject: z.string(),
  tests: z.array(surveyedTestSchema),
  skipped: z.string().optional().describe('Why no test of this fix was measured.'),
  notes: z.array(z.string()),
  seconds: z.number(),
});

const overallSchema = z.object({
  fixes: count,
  tests: count,
  mean: figuresSchema.describe('Each fix counts once, however many tests it has.'),
  median: figuresSchema,
  intervals: intervalsSchema.optional().describe('Around `mean`. Left out when every figure is exact.'),
});

export const surveySchema = z.object({
  schemaVersion: z.literal(1),
  head: commitIdSchema.describe('The commit whose history was surveyed.'),
  sample: z
    .object({ size: z.int().min(1), seed: z.int() })
    .optional()
    .describe('The most ancestors replayed for one fix. Left out when all were asked for.'),
  planned: z.array(commitIdSchema).describe('The fixes to survey, those of other shards too.'),
  fixes: z.array(surveyedFixSchema),
  overall: overallSchema.optional().describe('Left out when no test was measured.'),
  interrupted: z.boolean().describe('The survey was cancelled, so it lacks fixes that had time left.'),
  shard: shardSchema.optional().describe('Set when only this part of `planned` was surveyed.'),
  notes: z.array(z.string()),
  seconds: z.number(),
});

export type Interval = z.infer<typeof intervalSchema>;
export type Figures = z.infer<typeof figuresSchema>;
export type Intervals = z.infer<typeof intervalsSchema>;
export type Obstacle = z.infer<typeof obstacleSchema>;
export type SurveyedTest = z.infer<typeof surveyedTestSchema>;
export type SurveyedFix = z.infer<typeof surveyedFixSchema>;
export type Overall = z.infer<typeof overallSchema>;
export type Survey = z.infer<typeof surveySchema>;

export const FIGURES: readonly (keyof Figures)[] = figuresSchema.keyof().options;

export const SURVEY_FILE = 'survey.json';
