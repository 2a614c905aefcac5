import * as z from 'zod';

export const commitIdSchema = z.string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/);
export const outcomeSchema = z.enum(['pass', 'fail', 'fail-differently', 'untestable']);
export const countSchema = z.int().nonnegative();
