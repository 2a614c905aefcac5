import * as z from 'zod';
import { commitIdSchema, countSchema as count, outcomeSchema } from './basics.js';
import { fixReachSchema, impactSchema, pictureSchema, testDiffSchema } from './impact.js';
import { strengthSchema } from './strength.js';

const share = z.number().min(0).max(1);

export const stageSchema = z.enum(['checkout', 'fixup', 'install', 'source-build', 'test-build', 'run']);
export const verdictSchema = z.enum([
  'culprit',
  'candidates',
  'born-with-feature',
  'since-first-commit',
  'at-least-since',
  'not-reproduced',
  'unusable',
  'flaky',
  'fixed-by',
]);

const testIdSchema = z.object({
  file: z.string(),
  name: z.string().describe('Suites and title, joined by " > ". Empty when the whole file is meant.'),
});

const testOutcomeSchema = testIdSchema.extend({
  outcome: outcomeSchema,
  stage: stageSchema.optional().describe('Where an untestable probe stopped.'),
  message: z.string().optional().describe('The failure text, or why the test could not run.'),
  lacksApi: z.boolean().optional().describe('The test names something that the commit does not have.'),
});

export const stageRecordSchema = z.object({
  stage: stageSchema,
  ok: z.boolean(),
  seconds: z.number(),
  forgiven: z.boolean().optional().describe('The build reported errors, but left what the tests need.'),
  log: z.string().describe('The start and end of the output.'),
});

const probeSchema = z.object({
  commit: commitIdSchema,
  outcome: outcomeSchema.describe('The worst of `tests`: fail, fail-differently, untestable, then pass.'),
  purpose: z
    .enum(['control', 'search', 'repeat', 'confirm', 'patch', 'drift', 'replay', 'branch', 'mutant', 'trace'])
    .describe(
      "`patch` ran with the fix's patch applied; `drift` in another way than the commit's other runs; `branch` at a release branch's tip; `mutant` with a fault put into the fix; `trace` with marks that record which code it reached.",
    ),
  workingTree: z.boolean().optional().describe('The run included uncommitted changes on top of `commit`.'),
  cached: z
    .boolean()
    .optional()
    .describe('An earlier hunt made this run. The times are those that it took then.'),
  stage: stageSchema.optional(),
  cause: z.string().optional(),
  tests: z.array(testOutcomeSchema),
  stages: z.array(stageRecordSchema),
  seconds: z.number().describe('The time of its stages, and of any other ways of running that were tried.'),
});

const evidenceSchema = z.object({
  commit: commitIdSchema,
  role: z.enum(['fix', 'base', 'culprit', 'parent', 'oldest-failure', 'last-pass', 'obstacle', 'first-pass']),
  outcome: outcomeSchema,
  runs: count.describe('How many runs had this outcome.'),
  message: z.string().optional(),
});

const checkSchema = z.object({
  name: z
    .enum(['trace', 'pass', 'fix', 'lasting', 'new-code'])
    .describe(
      '`trace`: which code the test runs is known. `pass`: the passing parent tested the same thing. `fix`: the ported fix cures the failure. `lasting`: the change was not undone before the base. `new-code`: the repaired code has no counterpart in any parent.',
    ),
  result: z.enum(['held', 'failed', 'not-made']),
  detail: z.string().describe('What was found, or why the check could not be made, in one sentence.'),
});

const findingSchema = z.object({
  tests: z.array(testIdSchema),
  verdict: verdictSchema,
  commits: z.array(commitIdSchema).describe('A `culprit` has two or more when branches each introduced it.'),
  complete: z.boolean().describe('False when the time limit or an interrupt ended the search.'),
  fixVerified: z.boolean().describe('False when the tests were not seen to pass at the fix.'),
  reason: z.string().optional().describe('Why the verdict is not stronger, in plain sentences.'),
  cure: z.string().optional().describe('What is most likely to let firstfail give an answer.'),
  failure: z.string().optional().describe('The text with which the test fails because of the bug.'),
  evidence: z.array(evidenceSchema),
  checks: z.array(checkSchema).optional().describe("What was checked beyond the test's passing and failing."),
  writtenIn: commitIdSchema
    .optional()
    .describe('For `at-least-since`: the commit that probably wrote the repaired code. Unverified.'),
  mergedBy: commitIdSchema.optional().describe('The mainline merge that brought the first commit in.'),
  suspects: z.array(commitIdSchema).describe('Commits that blame points to. Unverified.'),
  alterations: z.array(z.string()).describe('What was changed in old commits to make the test run.'),
  exitCodeOnly: z.boolean().describe('The runner gave no report, so the evidence is weaker.'),
  strength: strengthSchema.optional().describe('How many faults in the fixed lines the tests catch.'),
  impact: impactSchema.optional(),
  fixReach: fixReachSchema.optional().describe('For `fixed-by`.'),
  picture: pictureSchema.optional(),
  testDiffs: z
    .array(testDiffSchema)
    .optional()
    .describe('What the change did to the tests, and how they were adapted.'),
});

const labelCheckSchema = z.object({
  commit: commitIdSchema,
  verdict: z.enum(['confirmed', 'refuted', 'untestable']),
  reason: z.string(),
  complete: z.boolean(),
});

const commitInfoSchema = z.object({
  subject: z.string(),
  author: z.string(),
  date: z.string().describe('The committer date, in ISO 8601.'),
  parents: z.array(commitIdSchema),
});

export const transplantabilitySchema = z.object({
  ancestors: count.describe('Ancestors of the fix.'),
  replayed: count.describe('Ancestors that the figures rest on. They are exact when this is all of them.'),
  commits: count.describe('Position by date of the oldest ancestor where the test ran, the fix being 0.'),
  days: z.number().describe('Days from that ancestor to the fix.'),
  commitsShare: share,
  daysShare: share,
  sourceCompilability: share,
  testCompilability: share,
  testRunnability: share,
});

export const shardSchema = z.object({ index: z.int().min(1), count: z.int().min(1) });

export const resultSchema = z.object({
  schemaVersion: z.literal(1),
  fix: commitIdSchema,
  base: commitIdSchema,
  workingTree: z.boolean().describe('Uncommitted changes on top of `fix` were part of the change.'),
  script: z
    .string()
    .optional()
    .describe('Set when a reproduction script was run, to its path in the snapshots.'),
  seeksFix: z
    .boolean()
    .optional()
    .describe('Set by `firstfail fixed`. Then `base` is the bad revision and `fix` the good one.'),
  flags: z
    .array(z.tuple([z.string(), z.string()]))
    .optional()
    .describe(
      "The settings that did not come from the repository's file, as keys and values, without secrets.",
    ),
  findings: z.array(findingSchema).describe('Empty when the change touches no test.'),
  probes: z.array(probeSchema).describe('Every run, controls and repeats too.'),
  commitInfo: z
    .record(commitIdSchema, commitInfoSchema)
    .describe('Every commit named elsewhere in the result; after a replay, every ancestor.'),
  transplantability: transplantabilitySchema.optional(),
  shard: shardSchema.optional().describe('Set when only this part of the ancestors was replayed.'),
  label: labelCheckSchema
    .optional()
    .describe('Set when a labelled commit was checked, in place of a search.'),
  notes: z.array(z.string()),
  seconds: z.number(),
});

export type Outcome = z.infer<typeof outcomeSchema>;
export type Stage = z.infer<typeof stageSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type TestId = z.infer<typeof testIdSchema>;
export type TestOutcome = z.infer<typeof testOutcomeSchema>;
export type StageRecord = z.infer<typeof stageRecordSchema>;
export type Probe = z.infer<typeof probeSchema>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type Check = z.infer<typeof checkSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type LabelCheck = z.infer<typeof labelCheckSchema>;
export type CommitInfo = z.infer<typeof commitInfoSchema>;
export type Transplantability = z.infer<typeof transplantabilitySchema>;
export type Shard = z.infer<typeof shardSchema>;
export type HuntResult = z.infer<typeof resultSchema>;
