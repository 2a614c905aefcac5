import * as z from 'zod';
import { commitIdSchema, outcomeSchema } from './basics.js';
import { stageSchema } from './result.js';

const detectedSchema = z.object({
  what: z.string().describe('Such as "Runner" or "Toolchain".'),
  value: z.string(),
  source: z.string().describe('The file or folder that told.'),
});

const trialSchema = z.object({
  commit: commitIdSchema,
  date: z.string(),
  outcome: outcomeSchema,
  works: z
    .boolean()
    .describe('The set-up worked there. The test itself may fail, or be too new for the commit.'),
  stage: stageSchema.optional(),
  message: z.string().optional(),
});

export const diagnosisSchema = z.object({
  schemaVersion: z.literal(1),
  ready: z.boolean(),
  detected: z.array(detectedSchema),
  test: z.object({ file: z.string(), name: z.string() }).optional().describe('The test that was tried.'),
  runs: z.array(trialSchema).describe('At HEAD, and then in older commits.'),
  cause: z.string().optional().describe('Why it is not ready.'),
  cure: z.string().optional(),
  config: z.array(z.string()).describe('Lines for the configuration file that are likely to cure it.'),
  notes: z.array(z.string()),
});

export type Detected = z.infer<typeof detectedSchema>;
export type Trial = z.infer<typeof trialSchema>;
export type Diagnosis = z.infer<typeof diagnosisSchema>;
