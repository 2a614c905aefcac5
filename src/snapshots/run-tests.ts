import { existsSync } from 'node:fs';
import { join } from 'node:path';
import picomatch from 'picomatch';
import type { TestSide } from '../model/paths.js';
import type { Recipe } from '../model/recipe.js';
import { throwIfDiskIsFull } from '../process/disk-space.js';
import { type FileResults, fileResultsOf } from '../verdict/file-results.js';
import { readText, treeAt } from './disk-tree.js';
import { writeFiles } from './files.js';
import { runIn } from './shell.js';
import type { SnapshotFolder } from './snapshot.js';

export interface FileRunRequest {
  file: string;
  selectors: string[][] | undefined;
  titles: readonly string[] | undefined;
  timeLimitMs: number;
  isTestSide: TestSide;
}

const LARGEST_REPORT = 64 * 1024 * 1024;

/** Runs one test file in a prepared snapshot and reads the runner's own report. */
export async function runTestFile(
  snapshot: SnapshotFolder,
  recipe: Recipe,
  request: FileRunRequest,
): Promise<FileResults & { log: string }> {
  const { root } = snapshot;
  const { file, selectors, titles, timeLimitMs, isTestSide } = request;
  const plan = recipe.run({ file, selectors, titles, root, scratch: snapshot.scratch() });
  // A report from an earlier run, or a committed one, must not be taken for this run's.
  const stale = reportFiles(plan.reportPath).map((path) => [path, null]);
  writeFiles(root, { ...Object.fromEntries(stale), ...plan.files });

  const env = { ...snapshot.shell.env, ...snapshot.testHome() };
  const ending = await runIn({ ...snapshot.shell, env, timeLimitMs }, plan.command);
  throwIfDiskIsFull(root, ending.exitCode === 0 ? '' : ending.log);
  if (ending.neverStarted)
    return {
      tests: new Map(),
      unreported: { status: 'not-run', stage: 'run', cause: ending.log },
      log: ending.log,
    };
  const written = reportFiles(plan.reportPath).map((path) => readText(path, LARGEST_REPORT) ?? '');
  const report = plan.read(written.length > 0 ? written : [ending.stdout], ending.exitCode);
  const read = (path: string): string | undefined => readText(join(root, path));
  return { ...fileResultsOf(report, ending, { root, testFile: file, isTestSide, read }), log: ending.log };
}

function reportFiles(pattern: string | undefined): string[] {
  if (pattern === undefined) return [];
  if (existsSync(pattern)) return [pattern];
  const { base, glob } = picomatch.scan(pattern);
  if (!glob || !existsSync(base)) return [];
  const matches = picomatch(glob, { dot: true });
  return treeAt(base)
    .paths.filter((path) => matches(path))
    .map((path) => join(base, path));
}
