import { posix } from 'node:path';
import type { ChangeContext } from '../context/stage-contexts.js';
import { languageNameOf } from '../ecosystems/table.js';
import { recentBugFixes } from '../git/bug-fixes.js';
import { changedFiles, hunksOf } from '../git/diff.js';
import { readFileAt } from '../git/history.js';
import { type LineRange, linesIn } from '../model/change.js';
import type { Example } from '../mutation/examples.js';
import { subjectOf } from '../mutation/subject.js';

const MAX_FIXES = 60;
const MAX_LINES = 3;
const LONGEST_EXAMPLE = 400;

/** Examples of real bugs for the prompt: the repository's older one-hunk fixes in the language of `path`, reversed. */
export async function earlierFixes(
  { store, change, project }: ChangeContext,
  path: string,
): Promise<Example[]> {
  const examples: Example[] = [];
  const wanted = { count: MAX_FIXES, classifier: project };
  for (const { fix } of await recentBugFixes(store.gitDir, change.base, wanted)) {
    const span = { base: `${fix}^`, fix };
    const [file, another] = (await changedFiles(store, span)).filter(
      (one) =>
        languageNameOf(posix.basename(one.path)) === languageNameOf(path) && !project.isTestSide(one.path),
    );
    if (file?.status !== 'modified' || another) continue;
    const hunks = await hunksOf(store, span, file.path);
    // Of a Rust file's hunks, one may be its test.
    if (hunks.length > 3) continue;
    const [before = '', after = ''] = await Promise.all(
      [span.base, fix].map((commit) => readFileAt(store, commit, file.path)),
    );
    const { lines } = await subjectOf(
      file.path,
      after,
      hunks.map((hunk) => hunk.after),
    );
    const [hunk, second] = hunks.filter((one) => linesIn(one.after).some((line) => lines.has(line)));
    if (!hunk || second || Math.max(hunk.before.count, hunk.after.count) > MAX_LINES) continue;
    const example = { original: codeIn(after, hunk.after), mutated: codeIn(before, hunk.before) };
    if (example.original.length + example.mutated.length <= LONGEST_EXAMPLE) examples.push(example);
  }
  return examples;
}

function codeIn(text: string, { start, count }: LineRange): string {
  const lines = text.split('\n').slice(start - 1, start - 1 + count);
  return lines.map((line) => line.trim()).join('\n');
}
