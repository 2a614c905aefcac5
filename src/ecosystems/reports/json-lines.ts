import type * as z from 'zod';
import { orUndefined } from '../../model/lenient.js';

/** The lines of a runner's output that are JSON objects. Tests may print before one on the same line. */
export function jsonLines<T>(output: string, opening: RegExp): T[] {
  return output.split('\n').flatMap((line) => {
    const start = line.search(opening);
    return start < 0 ? [] : (orUndefined(() => [JSON.parse(line.slice(start)) as T]) ?? []);
  });
}

/** The events that a shim wrote, one to a line. A line that a crash cut short is left out. */
export function eventsIn<Event>(report: string, schema: z.ZodType<Event>): Event[] {
  return jsonLines(report, /^/).flatMap((line) => schema.safeParse(line).data ?? []);
}
