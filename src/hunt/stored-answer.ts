import * as z from 'zod';
import { stageRecordSchema, stageSchema } from '../model/result.js';
import { FAILURE_KINDS } from '../model/test-run.js';
import type { ProbeAnswer } from './probe-request.js';

const signatureSchema = z.object({
  kind: z.enum(FAILURE_KINDS),
  message: z.string(),
  text: z.string(),
  testLine: z.number().optional(),
  origin: z.string().optional(),
  values: z.string().optional(),
});

const stopSchema = z.object({ stage: stageSchema, cause: z.string() });

const sightingSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('passed') }),
  z.object({ status: z.literal('failed'), signatures: z.array(signatureSchema).min(1) }),
  z.object({ status: z.literal('aborted'), stage: stageSchema, signature: signatureSchema }),
  stopSchema.extend({ status: z.literal('not-run') }),
]);

const roundSchema = z.object({
  files: z.array(
    z.object({
      file: z.string(),
      tests: z.array(z.object({ name: z.string(), selector: z.array(z.string()), sighting: sightingSchema })),
      unreported: sightingSchema,
    }),
  ),
  stop: stopSchema.optional(),
  stages: z.array(stageRecordSchema),
  hadCompany: z.boolean().optional(),
});

/** A probe's answer as the cache holds it. A change of this format needs a new version of the cache. */
export const storedAnswerSchema = z.object({
  rounds: z.array(roundSchema).min(1),
  treatment: z
    .object({
      form: z.string(),
      alterations: z.array(z.string()),
      advice: z.string().optional(),
      carry: z.array(z.string()),
      edits: z.record(z.string(), z.string().nullable()),
      provesOnlyPass: z.boolean().optional(),
      resolvedAsOf: z.string().optional(),
    })
    .optional(),
  rung: z.int(),
  hasLastResort: z.boolean(),
});

type StoredAnswer = z.infer<typeof storedAnswerSchema>;

export function toStored(answer: ProbeAnswer): StoredAnswer {
  const rounds = answer.rounds.map((round) => ({
    ...round,
    files: [...round.files].map(([file, { tests, unreported }]) => ({
      file,
      tests: [...tests].map(([name, { selector, sighting }]) => ({ name, selector, sighting })),
      unreported,
    })),
  }));
  return { ...answer, rounds };
}

export function fromStored({ rounds, treatment, rung, hasLastResort }: StoredAnswer): ProbeAnswer {
  const revived = rounds.map((round) => ({
    ...round,
    isCached: true,
    files: new Map(
      round.files.map(({ file, tests, unreported }) => [
        file,
        { tests: new Map(tests.map(({ name, ...test }) => [name, test])), unreported },
      ]),
    ),
  }));
  return { rounds: revived, treatment, rung, hasLastResort };
}
