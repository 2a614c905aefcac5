import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { hasGrammar } from '../ecosystems/table.js';
import type { Clone } from './clone.js';
import { askGit, GitError, type GitOptions, orNothing, runGit, splitOutput } from './run-git.js';
import { createSharedRepository } from './shared-repository.js';
import type { Store } from './store.js';

// A clone that filters by size lacks a few large files. One that lacks more cannot be tested.
const MAX_ABSENT_FILES = 20;
// Git LFS would download every file, with credentials that a snapshot does not have. See lfs.ts.
const WITHOUT_LFS: Record<string, string> = {
  'filter.lfs.process': '',
  'filter.lfs.smudge': '',
  'filter.lfs.clean': '',
  'filter.lfs.required': 'false',
};

/** Fills `folder` with a real checkout of `commit`. Resolves with a note for each missing file or submodule. */
export async function checkOut(
  store: Store,
  commit: string,
  folder: string,
  signal: AbortSignal,
): Promise<string[]> {
  store.lendTo(folder);
  const absent = await checkOutDetached(folder, commit, signal);
  const submodules = await checkOutSubmodules(folder, store.clone, signal);
  return [
    ...absent.map((path) => `The clone does not hold the contents of ${path}.`),
    ...submodules.map((path) => `The submodule ${path} could not be checked out.`),
  ];
}

/**
 * Turns a used checkout of `from`, with its original index, into a clean one of `to`. Resolves with false
 * where a file that both have might be written differently, or where there are submodules.
 */
export async function moveCheckout(
  folder: string,
  from: string,
  to: string,
  signal: AbortSignal,
): Promise<boolean> {
  const changed = await runGit(folder, ['diff-tree', '-r', '--name-only', '-z', from, to], { signal });
  if (/(?:^|[/\0])\.git(?:attributes|modules)\0/.test(changed)) return false;
  await runGit(folder, ['clean', '-ffdx'], { signal });
  return (await checkOutDetached(folder, to, signal)).length === 0;
}

/** Gives `work` an empty working tree, and the options under which git has the index and attributes of `commit`. */
export async function withFilesOf<T>(
  gitDir: string,
  commit: string,
  work: (empty: string, view: GitOptions) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(gitDir, 'view-'));
  const empty = join(folder, 'files');
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: empty, GIT_INDEX_FILE: join(folder, 'index') };
  try {
    mkdirSync(empty);
    await runGit(empty, ['read-tree', commit], { env });
    return await work(empty, { env });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function checkOutDetached(folder: string, commit: string, signal: AbortSignal): Promise<string[]> {
  const args = ['checkout', '--force', '--detach', '--no-recurse-submodules', commit];
  return absentFilesOf(runGit(folder, args, { signal, config: WITHOUT_LFS }));
}

/** The files that a partial clone could not supply. Git still writes the rest. Throws if source code is missing. */
async function absentFilesOf(checkout: Promise<string>): Promise<string[]> {
  try {
    await checkout;
    return [];
  } catch (error) {
    const lines = error instanceof GitError ? error.message.split('\n') : [];
    const absent = lines.flatMap(
      (line) => /^error: unable to read sha1 file of (.*) \(\w+\)$/.exec(line)?.[1] ?? [],
    );
    const hasOtherFault = lines.some((line) =>
      /^(?:fatal|error): (?!unable to read sha1|invalid object)/.test(line),
    );
    if (absent.length === 0 || absent.length > MAX_ABSENT_FILES || absent.some(hasGrammar) || hasOtherFault)
      throw error;
    return absent;
  }
}

type SourceRepository = Pick<Clone, 'gitDir' | 'root' | 'objectFormat'>;

async function checkOutSubmodules(
  folder: string,
  source: SourceRepository,
  signal: AbortSignal,
): Promise<string[]> {
  if (!existsSync(join(folder, '.gitmodules'))) return [];
  const pathKeys = '^submodule\\..*\\.path$';
  const listing = await askGit(folder, ['config', '-z', '-f', '.gitmodules', '--get-regexp', pathKeys]);
  const missing: string[] = [];
  for (const entry of splitOutput(listing, '\0')) {
    const [key = '', path = ''] = entry.split('\n');
    const commit = /^160000 commit (\w+)/.exec(
      (await askGit(folder, ['ls-tree', 'HEAD', '--', path])) ?? '',
    )?.[1];
    if (commit === undefined) continue;
    const name = key.slice('submodule.'.length, -'.path'.length);
    const gitDir = [join(source.gitDir, 'modules', name), join(source.root, path, '.git')].find((candidate) =>
      existsSync(join(candidate, 'objects')),
    );
    const inner = join(folder, path);
    if (gitDir && (await askGit(gitDir, ['cat-file', '-t', commit], { env: { GIT_DIR: gitDir } }))) {
      const alternates = [join(gitDir, 'objects')];
      createSharedRepository({ gitDir: join(inner, '.git'), alternates, objectFormat: source.objectFormat });
      await checkOutDetached(inner, commit, signal);
      missing.push(
        ...(await checkOutSubmodules(inner, { ...source, gitDir, root: join(source.root, path) }, signal)),
      );
    } else {
      const update = ['submodule', 'update', '--init', '--recursive', '--', path];
      const config = { 'protocol.file.allow': 'always' };
      if ((await orNothing(runGit(folder, update, { config, signal }))) === undefined) missing.push(path);
    }
  }
  return missing;
}
