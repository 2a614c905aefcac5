import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect } from '@jest/globals';
import { temporaryFolder } from './repository.js';

const { testPath = '' } = expect.getState();
const downloadsTools = /ecosystems|hunt\/(?:reach|toolchains|scripts)|mutation\/languages/.test(testPath);

// Test repositories repeat their commit ids, so one test would otherwise be given another's results.
function useEmptyCache() {
  const folder = temporaryFolder();
  process.env.FIRSTFAIL_CACHE_DIR = folder;
  if (downloadsTools) symlinkSync(process.env.TEST_INSTALLS!, join(folder, 'installs-1'));
}

useEmptyCache();
beforeEach(useEmptyCache);
