import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding, HuntResult } from '../../src/model/result.js';
import { temporaryFolder } from './repository.js';

export function commitId(name: string | number) {
  return createHash('sha1').update(String(name)).digest('hex');
}

export function sampleFinding(changes: Partial<Finding> = {}): Finding {
  return {
    tests: [{ file: 'test/add.test.js', name: 'adds' }],
    verdict: 'culprit',
    commits: [commitId('culprit')],
    complete: true,
    fixVerified: true,
    evidence: [],
    suspects: [],
    alterations: [],
    exitCodeOnly: false,
    ...changes,
  };
}

export function sampleResult(changes: Partial<HuntResult> = {}): HuntResult {
  return {
    schemaVersion: 1,
    fix: commitId('fix'),
    base: commitId('base'),
    workingTree: false,
    findings: [sampleFinding()],
    probes: [],
    commitInfo: {},
    notes: [],
    seconds: 3,
    ...changes,
  };
}

/** A folder as actions/download-artifact leaves it. */
export function artifactFolder(content: object | string, name = 'result.json') {
  const folder = temporaryFolder();
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return folder;
}
