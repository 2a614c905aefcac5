import type { PathClassifier } from '../model/paths.js';
import { runGit, splitOutput } from './run-git.js';

export interface FixCommit {
  fix: string;
  subject: string;
}

const FIX_WORD =
  /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?|regressions?|crash(?:es)?)\b|^(?:correct|prevent|repair)/i;
// A type prefix such as "feat:" or "[Tests]" says what the commit is, whatever words follow.
const OTHER_KIND =
  /^\W*(?:feat(?:ure)?|new|docs?|tests?|chore|ci|build|style|refactor|deps|dev deps|meta|lint)(?:\([^)]*\))?!?\s*[:\]]/i;
const COSMETIC =
  /\bfix\w*\s+(?:(?:an?|the|some|minor|broken|or suppress)\s+)*(?:typos?|(?:es)?lint\w*|formatting|spelling|comments?|docs?|tests?)(?:\s+(?:issues|errors|warnings))?\W*(?:#\d+\W*)?$/i;
const CLOSES_ISSUE = /^fix(?:e[sd])?:?\s+(?:[\w./-]*#\d+|https?:\S+\/issues\/\d+)/im;

const COMMITS_PER_PAGE = 500;

export function readsAsBugFix(subject: string, body: string): boolean {
  if (OTHER_KIND.test(subject) || COSMETIC.test(subject)) return false;
  return FIX_WORD.test(subject) || CLOSES_ISSUE.test(body);
}

function changesTestAndSource(paths: readonly string[], classifier: PathClassifier): boolean {
  const code = paths.filter((path) => !classifier.isNeverRun(path));
  return code.some(classifier.isTestSide) && code.some(classifier.isProduction);
}

/** The newest commits before `head` whose message says that they fix a bug, and that change a test too. */
export async function recentBugFixes(
  repo: string,
  head: string,
  wanted: { count: number; classifier: PathClassifier },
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
      if (changesTestAndSource(splitOutput(paths, '\0'), wanted.classifier)) fixes.push({ fix, subject });
      if (fixes.length >= wanted.count) return fixes;
    }
    if (entries.length < COMMITS_PER_PAGE) return fixes;
  }
}
