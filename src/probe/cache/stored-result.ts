import * as z from 'zod';
import { stageRecordSchema, stageSchema } from '../../model/result.js';
import { FAILURE_KINDS } from '../../model/test-run.js';
import { failureStageOf } from '../failure-stage.js';
import type { ProbeResult } from '../request.js';
import type { Target } from '../test-run.js';

// The keys in this file are the format of `results-1`. Renaming one needs a new version and a migration.

const signatureSchema = z.object({
  kind: z.enum(FAILURE_KINDS),
  message: z.string(),
  text: z.string(),
  testLine: z.number().optional(),
  callLines: z.array(z.number()).optional(),
  origin: z.string().optional(),
  values: z.string().optional(),
});

const stopSchema = z.object({ stage: stageSchema, cause: z.string() });

const resultSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('passed') }),
  z.object({ status: z.literal('failed'), signatures: z.array(signatureSchema).min(1) }),
  z.object({ status: z.literal('aborted'), stage: stageSchema, signature: signatureSchema }),
  stopSchema.extend({ status: z.literal('not-run') }),
]);

const runSchema = z.object({
  files: z.array(
    z.object({
      file: z.string(),
      tests: z.array(z.object({ name: z.string(), selector: z.array(z.string()), sighting: resultSchema })),
      unreported: resultSchema,
    }),
  ),
  stop: stopSchema.optional(),
  stages: z.array(stageRecordSchema),
  hadCompany: z.boolean().optional(),
  trace: z.array(z.string()).readonly().optional(),
});

export const storedResultSchema = z.object({
  rounds: z.array(runSchema).min(1),
  treatment: z
    .object({
      form: z.string(),
      alterations: z.array(z.string()),
      advice: z.string().optional(),
      carry: z.array(z.string()),
      edits: z.record(z.string(), z.string().nullable()),
      provesOnlyPass: z.boolean().optional(),
      toolchain: z.string().optional(),
      resolvedAsOf: z.string().optional(),
    })
    .optional(),
  rung: z.int(),
  hasLastResort: z.boolean(),
});

type StoredResult = z.infer<typeof storedResultSchema>;

export function toStored({ runs, recipe, recipeIndex: rung, hasLastResort }: ProbeResult): StoredResult {
  const rounds = runs.map(({ files, stop, stages, tookShortcut, trace }) => ({
    files: [...files].map(([file, { tests, unreported }]) => ({
      file,
      tests: [...tests].map(([name, { selector, result }]) => ({ name, selector, sighting: result })),
      unreported,
    })),
    stop,
    stages,
    hadCompany: tookShortcut,
    trace,
  }));
  return { rounds, treatment: recipe && { ...recipe, form: recipe.variant }, rung, hasLastResort };
}

export function fromStored(
  { rounds, treatment, rung, hasLastResort }: StoredResult,
  targets: readonly Target[],
  isOutdated: boolean,
): ProbeResult {
  const runs = rounds.map(({ files, stop, stages, hadCompany, trace }) => ({
    files: new Map(
      files.map(({ file, tests, unreported }) => {
        const results = tests.map(
          ({ name, selector, sighting }) => [name, { selector, result: sighting }] as const,
        );
        return [file, { tests: new Map(results), unreported }];
      }),
    ),
    stop,
    stages,
    tookShortcut: hadCompany,
    trace,
    isCached: true,
    isOutdated,
  })) as ProbeResult['runs'];
  const recipe = treatment && { ...treatment, variant: treatment.form };
  const failedAt = failureStageOf(runs[0], targets);
  return { runs, failedAt, recipe, recipeIndex: rung, hasLastResort, offered: [], discarded: [] };
}
