import { execFileSync } from 'node:child_process';
import { filesOf, LANGUAGES } from './files.mjs';
import { storyOf } from './story.mjs';

const CLAIMS = ['culprit', 'born-with-feature', 'since-first-commit'];

/** Writes the story of this seed as a repository. Gives its commits, oldest first, and the position of the bug's. */
export function writeHistory(folder, seed, language) {
  const { bug, commits, origin } = storyOf(seed);
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = commits.flatMap((commit, index) => [
    `commit refs/heads/main\ncommitter Benchmark <benchmark@example.invalid> ${1_750_000_000 + index * 600} +0000\n`,
    `${data(`Change ${index}`)}deleteall\n`,
    ...Object.entries(filesOf(commit, LANGUAGES[language])).map(
      ([path, text]) => `M 100644 inline ${path}\n${data(text)}`,
    ),
  ]);
  const git = (args, input) => execFileSync('git', ['-C', folder, ...args], { input, encoding: 'utf8' });
  git(['init', '--quiet', '--initial-branch=main']);
  git(['fast-import', '--quiet'], stream.join(''));
  git(['reset', '--quiet', '--hard']);
  return {
    bug,
    origin,
    titles: commits.map(({ title }) => title),
    ids: git(['rev-list', '--reverse', 'main']).trim().split('\n'),
  };
}

/** `wrong` is any answer that the bug's true commit contradicts, and `open` a true one that does not name it. */
export function gradeOf({ verdict, commits }, { ids, origin }) {
  if (CLAIMS.includes(verdict)) return commits.length === 1 && commits[0] === ids[origin] ? 'exact' : 'wrong';
  if (verdict === 'at-least-since') return ids.indexOf(commits[0]) < origin ? 'wrong' : 'open';
  return verdict === 'candidates' && !commits.includes(ids[origin]) ? 'wrong' : 'open';
}
