import { DiskCache } from '../process/disk-cache.js';
import type { InstallCache } from '../snapshots/install-cache.js';

const RESULTS_KIND = 'results-1';

export function resultsOnDisk(): DiskCache {
  return new DiskCache(RESULTS_KIND, { bytes: 100 * 2 ** 20, days: 7 });
}

/** `installs` is undefined when caching is off. */
export async function trimCaches(installs: InstallCache | undefined): Promise<void> {
  if (installs) await Promise.all([installs.trim(), resultsOnDisk().trim()]);
}
