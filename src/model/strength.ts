import * as z from 'zod';
import { countSchema } from './basics.js';

export const generatorSchema = z.enum(['revert', 'rule', 'model']);
export const buildErrorSchema = z.enum(['syntax', 'unknown-name', 'type', 'unused', 'control-flow', 'other']);

const rate = z.number().min(0).max(1).nullable();
const positionSchema = z.object({ line: z.int().min(1), column: z.int().min(1) });

const mutantSchema = z.object({
  generator: generatorSchema,
  operator: z.string(),
  path: z.string(),
  start: positionSchema,
  end: positionSchema.describe('Just after the replaced text.'),
  replacement: z.string(),
  edit: z
    .string()
    .optional()
    .describe('The kind of edit, such as "change comparison", in the same words for every generator.'),
  isBeyondRules: z.boolean().optional().describe("A model's mutant that no rule makes."),
  failsLikeBug: z.boolean().optional().describe('It fails every test that the real bug fails.'),
  diff: z.string().describe('The changed lines, each starting with - or +.'),
  status: z
    .enum(['killed', 'timed-out', 'survived', 'not-built', 'not-run', 'duplicate', 'identical', 'outside'])
    .describe('`timed-out` counts as killed. `not-run` passed the filters, but gave no result.'),
  buildError: buildErrorSchema.optional(),
  message: z.string().optional(),
});

const generatorFiguresSchema = z.object({
  generator: generatorSchema,
  generated: countSchema,
  identical: countSchema,
  duplicate: countSchema,
  outside: countSchema,
  notBuilt: countSchema,
  notRun: countSchema,
  killed: countSchema,
  survived: countSchema,
  failLikeBug: countSchema.optional(),
  beyondRules: countSchema.optional().describe('Of those that were built.'),
  edits: z
    .record(z.string(), countSchema)
    .optional()
    .describe('How many of those that were built have each kind of edit.'),
  rates: z.object({
    compilable: rate.describe('Built, as a share of the mutants whose parse or build has a known result.'),
    duplicate: rate,
    identical: rate,
  }),
  buildErrors: z.partialRecord(buildErrorSchema, countSchema),
  seconds: z.number().describe('Spent on generating them.'),
});

const modelUseSchema = z.object({
  name: z.string(),
  requests: countSchema,
  cached: countSchema.describe(
    'Requests answered from the cache. Their tokens are counted, and cost nothing.',
  ),
  failed: countSchema.describe('Requests with no reply.'),
  malformed: countSchema.describe('Replies that held no mutant.'),
  promptTokens: countSchema,
  replyTokens: countSchema,
});

export const strengthSchema = z.object({
  killed: countSchema,
  survived: countSchema,
  mutants: z.array(mutantSchema),
  generators: z.array(generatorFiguresSchema),
  model: modelUseSchema.optional(),
  sources: z.record(z.string(), z.string()).describe('The text of each mutated file.'),
  notes: z.array(z.string()),
  seconds: z.number(),
});

export type Generator = z.infer<typeof generatorSchema>;
export type BuildError = z.infer<typeof buildErrorSchema>;
export type Position = z.infer<typeof positionSchema>;
export type Mutant = z.infer<typeof mutantSchema>;
export type GeneratorFigures = z.infer<typeof generatorFiguresSchema>;
export type ModelUse = z.infer<typeof modelUseSchema>;
export type Strength = z.infer<typeof strengthSchema>;
