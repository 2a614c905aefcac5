import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The tests of one run share the tools that they install. */
export default function shareInstalls() {
  const folder = mkdtempSync(join(tmpdir(), 'ff-test-installs-'));
  process.env.TEST_INSTALLS = folder;
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
}
