import { posix } from 'node:path';
import type { ChangeContext } from './stage-contexts.js';

/** Tells the documents that the tests are unlikely to read. There are none when the fix is itself in prose. */
export function unreadProse(
  { project, fixedFiles }: ChangeContext,
  testFiles: readonly string[],
): (path: string) => boolean {
  if (fixedFiles.length === 0) return () => false;
  const testCode = testFiles.map((file) => project.fix.read(file)).join('\n');
  return (path) =>
    project.isProse(path) &&
    !project.isCodeFile(path) &&
    !project.isTestSide(path) &&
    !testCode.includes(posix.basename(path));
}

/** Tells the files of an old commit that can affect the outcome. Its own tests cannot, as those of the fix replace them. */
export function relevanceTo(context: ChangeContext, testFiles: readonly string[]): (path: string) => boolean {
  const isUnread = unreadProse(context, testFiles);
  const { isTestSide, isHousekeeping } = context.project;
  const fixed = new Set(context.fixedFiles);
  return (path) => fixed.has(path) || !(isUnread(path) || isTestSide(path) || isHousekeeping(path));
}
