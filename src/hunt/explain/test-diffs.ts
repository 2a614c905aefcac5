import { posix } from 'node:path';
import { createTwoFilesPatch } from 'diff';
import { patchBetween } from '../../git/diff.js';
import type { TestDiff } from '../../model/impact.js';
import type { Finding } from '../../model/result.js';
import { boundLog } from '../../process/bounded-log.js';
import type { SearchedTest } from '../prove/searched-test.js';

const LONGEST_DIFF = 20_000;
const MAX_CHANGED_LINES = 5000;

/** Diffs of the test's file: what the change did to it, and how it was adapted for the commits of the answer. */
export async function testDiffsOf(
  { context, session, test: { file } }: SearchedTest,
  { evidence }: Finding,
): Promise<TestDiff[]> {
  const { store, change, project } = context;
  const carried = project.changed.filter((path) => session.suite.probers.suite.carried.includes(path));
  const diffs: TestDiff[] = [{ path: file, diff: await patchBetween(store, change, [file, ...carried]) }];
  const stem = posix.parse(file).name;
  const seen = new Set([project.fix.read(file)]);
  for (const { commit } of evidence) {
    const edits = Object.entries(session.recipeAt(commit)?.edits ?? {});
    const [path, text] = edits.find(([name, content]) => content && posix.parse(name).name === stem) ?? [];
    if (!path || !text || seen.size === seen.add(text).size) continue;
    // A slice leaves empty lines, which keep the line numbers and would fill the diff.
    const [before = '', after = ''] = [project.fix.read(file) ?? '', text].map((one) =>
      one.replace(/^\s*\n/gm, ''),
    );
    const options = { context: 3, maxEditLength: MAX_CHANGED_LINES };
    diffs.push({ path, commit, diff: createTwoFilesPatch(file, path, before, after, '', '', options) ?? '' });
  }
  return diffs
    .filter(({ diff }) => diff.includes('\n@@'))
    .map((one) => ({ ...one, diff: boundLog(one.diff.replace(/^=+\n/, ''), LONGEST_DIFF) }));
}
