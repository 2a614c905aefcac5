import { statfsSync } from 'node:fs';
import { fullDiskError, NO_SPACE } from '../model/errors.js';
import { orUndefined } from '../model/lenient.js';

const NEARLY_FULL = 2 ** 20;
// A program that meets a full disk often removes what it had written.
const FULL_IF_IT_SAYS_SO = 256 * 2 ** 20;

/** Call it after a failure in `folder`. A test may print the system's words on purpose, so those alone do not count. */
export function throwIfDiskIsFull(folder: string, log: string): void {
  const stats = orUndefined(() => statfsSync(folder));
  const free = stats?.blocks ? stats.bavail * stats.bsize : Number.POSITIVE_INFINITY;
  if (free < (NO_SPACE.test(log) ? FULL_IF_IT_SAYS_SO : NEARLY_FULL)) throw fullDiskError();
}
