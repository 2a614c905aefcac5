import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect } from '@jest/globals';
import { temporaryFolder } from './repository.js';

const { testPath = '' } = expect.getState();
const usesNpm = /ecosystems\/javascript|hunt\/reach/.test(testPath);
const downloadsTools = usesNpm || /ecosystems|mutation\/languages/.test(testPath);

// Reading the certificates doubles the time that each Node process takes to start.
if (!usesNpm) delete process.env.NODE_EXTRA_CA_CERTS;

// Test repositories repeat their commit ids, so one test would otherwise be given another's results.
function useEmptyCache() {
  const folder = temporaryFolder();
  process.env.FIRSTFAIL_CACHE_DIR = folder;
  if (downloadsTools) symlinkSync(process.env.TEST_INSTALLS!, join(folder, 'installs-1'));
}

useEmptyCache();
beforeEach(useEmptyCache);
