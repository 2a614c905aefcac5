import * as z from 'zod';
import { commitIdSchema, countSchema, outcomeSchema } from './basics.js';

export const MAX_BOXES = 40;

const branchSchema = z.object({
  name: z.string(),
  commit: commitIdSchema.describe('Its tip.'),
  outcome: outcomeSchema.optional().describe('What the test did at the tip, with `test-branches`.'),
});

const excerptSchema = z.object({
  path: z.string(),
  line: countSchema,
  diff: z.string().describe('Lines that start with a space, + or -.'),
});

const rangeSchema = z.object({
  line: z.string().describe('The release line, such as "v2.x".'),
  first: z.string(),
  last: z.string(),
  count: countSchema,
});

export const fixReachSchema = z.object({
  firstRelease: z.string().optional().describe('The first release that has the fix, if there is one.'),
  releases: z.array(z.string()).describe('Release tags that have the fix or a copy of it, oldest first.'),
  branchesWithout: z
    .array(branchSchema)
    .describe('Release branches that lack it. They may not have the bug.'),
});

export const impactSchema = z.object({
  atLeast: z.boolean().describe('The bug may be older, so these count from its oldest known failure.'),
  days: countSchema.describe('From the bug reaching the main line to the fix.'),
  releases: z.array(z.string()).describe('Release tags that have the bug and not the fix, oldest first.'),
  ranges: z
    .array(rangeSchema)
    .optional()
    .describe('The same releases, as ranges in the order of their versions.'),
  firstRelease: z
    .string()
    .optional()
    .describe('The first of them that is not a pre-release, if there is one.'),
  branches: z.array(branchSchema).describe('Release branches that have the bug and not the fix.'),
  pullRequest: z.int().min(1).optional().describe("From the subject of the culprit's merge, or its own."),
  hunks: z.array(excerptSchema).describe("The culprit's changes that are most like the fix. Unverified."),
  trailers: z.array(z.string()).describe('A `Fixes:` line for each confirmed culprit.'),
});

const boxSchema = z.object({
  commit: commitIdSchema.describe('The newest commit of the box.'),
  commits: z.int().min(1),
  run: countSchema.describe('How many of them were run. The outcome of the others is inferred.'),
  outcome: z.enum([...outcomeSchema.options, 'unknown', 'mixed']),
  role: z.enum(['fix', 'base', 'culprit', 'merge', 'candidate', 'oldest-failure', 'last-pass']).optional(),
  parents: z.array(countSchema).max(MAX_BOXES).describe('Positions of later boxes in the list.'),
});

export const pictureSchema = z
  .array(boxSchema)
  .max(MAX_BOXES)
  .describe('The history from the fix down to the last pass, with like commits folded into one box.');

export const testDiffSchema = z.object({
  path: z.string(),
  commit: commitIdSchema.optional().describe('Set when this is how the test was adapted for that commit.'),
  diff: z.string(),
});

export type Branch = z.infer<typeof branchSchema>;
export type Excerpt = z.infer<typeof excerptSchema>;
export type Impact = z.infer<typeof impactSchema>;
export type Box = z.infer<typeof boxSchema>;
export type TestDiff = z.infer<typeof testDiffSchema>;
export type ReleaseRange = z.infer<typeof rangeSchema>;
export type FixReach = z.infer<typeof fixReachSchema>;
