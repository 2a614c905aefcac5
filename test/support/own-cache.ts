import { beforeEach } from '@jest/globals';
import { temporaryFolder } from './repository.js';

// Test repositories repeat their commit ids, so one test would otherwise be given another's results.
function useEmptyCache() {
  process.env.FIRSTFAIL_CACHE_DIR = temporaryFolder();
}

useEmptyCache();
beforeEach(useEmptyCache);
