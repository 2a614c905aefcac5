import { statSync } from 'node:fs';
import { UsageError } from '../model/errors.js';
import { askGit, runGit, splitOutput } from './run-git.js';

export interface FixCommit {
  fix: string;
  subject: string;
}

const FIX_WORD = /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?|regressions?)\b/i;
// A type prefix such as "feat:" or "[Tests]" says what the commit is, whatever words follow.
const OTHER_KIND =
  /^\W*(?:feat(?:ure)?|new|docs?|tests?|chore|ci|build|style|refactor|deps|dev deps|meta|lint)(?:\([^)]*\))?!?\s*[:\]]/i;
const COSMETIC =
  /\bfix\w*\s+(?:\w+\s+)?(?:typos?|lint\w*|formatting|spelling|comments?|docs?|tests?)\W*(?:#\d+\W*)?$/i;
const CLOSES_ISSUE = /^fix(?:e[sd])?:?\s+(?:[\w./-]*#\d+|https?:\S+\/issues\/\d+)/im;

const TEST_PATH =
  /(?:^|\/)(?:tests?|specs?|__tests__|testdata)\/|[._-](?:test|spec)s?\.\w+$|(?:^|\/)test(?:[_-][^/]*)?\.\w+$/i;
const NOT_SOURCE = /\.(?:md|markdown|txt|rst|d\.[cm]?ts)$|(?:^|\/)(?:\.|docs?\/|changelog|history\.)/i;
const TYPE_TEST = /\.test-d\.ts$/;

const COMMITS_PER_PAGE = 500;

export function readsAsBugFix(subject: string, body: string): boolean {
  if (OTHER_KIND.test(subject) || COSMETIC.test(subject)) return false;
  return FIX_WORD.test(subject) || CLOSES_ISSUE.test(body);
}

export function changesTestAndSource(paths: readonly string[], isTest: (path: string) => boolean): boolean {
  const tests = new Set(paths.filter((path) => TEST_PATH.test(path) || isTest(path)));
  return (
    tests.size > 0 &&
    paths.some((path) => !tests.has(path) && !NOT_SOURCE.test(path) && !TYPE_TEST.test(path))
  );
}

/** The newest commits before `head` whose message says that they fix a bug, and that change a test too. */
export async function recentBugFixes(
  repo: string,
  head: string,
  wanted: { count: number; isTest: (path: string) => boolean },
): Promise<FixCommit[]> {
  const fixes: FixCommit[] = [];
  for (let skip = 0; ; skip += COMMITS_PER_PAGE) {
    const page = ['--no-merges', '--min-parents=1', `--skip=${skip}`, `--max-count=${COMMITS_PER_PAGE}`];
    const log = await runGit(repo, ['log', '-z', '--format=%H%n%s%n%b', ...page, head, '--']);
    const entries = splitOutput(log, '\0');
    for (const entry of entries) {
      const [fix = '', subject = '', ...body] = entry.split('\n');
      if (!readsAsBugFix(subject, body.join('\n'))) continue;
      const paths = await runGit(repo, ['diff-tree', '-r', '-z', '--name-only', '--no-commit-id', fix]);
      if (changesTestAndSource(splitOutput(paths, '\0'), wanted.isTest)) fixes.push({ fix, subject });
      if (fixes.length >= wanted.count) return fixes;
    }
    if (entries.length < COMMITS_PER_PAGE) return fixes;
  }
}

export async function repositoryRoot(folder: string): Promise<string> {
  const root = isFolder(folder) ? await askGit(folder, ['rev-parse', '--show-toplevel']) : undefined;
  if (root) return root;
  throw new UsageError(`${folder} is not a git repository.`, 'Run this inside one, or name one with --repo.');
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export async function commitNamed(repo: string, revision: string): Promise<string | undefined> {
  return askGit(repo, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
}
