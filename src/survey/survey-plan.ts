import { asList, type Config } from '../config/schema.js';
import { type FixCommit, recentBugFixes } from '../git/bug-fixes.js';
import { resolveCommit } from '../git/clone.js';
import { askGit } from '../git/run-git.js';
import { commitIdSchema } from '../model/basics.js';
import { UsageError } from '../model/errors.js';
import { pathClassifier } from '../transplant/classifier.js';

export async function requireCommit(repo: string, revision: string): Promise<string> {
  const commit = await resolveCommit(repo, revision);
  if (commit) return commit;
  throw new UsageError(`There is no commit \`${revision}\` in ${repo}.`, 'Check its spelling, or fetch it.');
}

export async function namedFixes(repo: string, revisions: readonly string[]): Promise<FixCommit[]> {
  const subjects = new Map<string, string>();
  for (const revision of revisions) {
    // A shallow clone may lack a commit named by its full id; the hunt fetches it.
    const fix = commitIdSchema.safeParse(revision).data ?? (await requireCommit(repo, revision));
    subjects.set(fix, (await askGit(repo, ['log', '-1', '--format=%s', fix, '--'])) ?? '');
  }
  return [...subjects].map(([fix, subject]) => ({ fix, subject }));
}

export async function fixesByMessage(
  repo: string,
  head: string,
  wanted: { count: number; config: Config },
): Promise<FixCommit[]> {
  const classifier = pathClassifier(asList(wanted.config['test-files']));
  const fixes = await recentBugFixes(repo, head, { count: wanted.count, classifier });
  const shallow = (await askGit(repo, ['rev-parse', '--is-shallow-repository'])) === 'true';
  if (shallow && fixes.length < wanted.count) {
    throw new UsageError(
      'The clone is too shallow to search its commit messages for bug fixes.',
      'Run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`.',
    );
  }
  return fixes;
}
