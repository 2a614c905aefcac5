import { chmodSync, constants, copyFileSync, existsSync, lstatSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { hasGrammar } from '../ecosystems/table.js';
import { getOrCompute } from '../model/collections.js';
import { listSome } from '../model/text.js';
import { withFilesOf } from './checkout.js';
import { askGit, type GitOptions, runGit, splitOutput } from './run-git.js';
import type { Store } from './store.js';

/** A file that Git LFS keeps outside the repository. A checkout has a short text in its place. */
interface Pointer {
  path: string;
  /** The id of that text in git. */
  blob: string;
  /** The SHA-256 of the real contents. */
  oid: string;
}

const LARGEST_POINTER = 1024;

/** Gives snapshots the Git LFS files that their tests may need, and fetches each at most once. */
export class LargeFiles {
  private readonly atFix = new Map<string, Promise<Map<string, string>>>();
  /** By `oid`. Each resolves with what went wrong, if anything. */
  private readonly fetches = new Map<string, Promise<string | undefined>>();

  constructor(private readonly store: Store) {}

  /** Fills in the carried files, and those that tests or source code name. Not ok if the tests cannot do without one. */
  async fill(
    folder: string,
    fix: string,
    carried: ReadonlySet<string>,
    signal: AbortSignal,
  ): Promise<{ ok: boolean; log: string }> {
    const atFix = await getOrCompute(this.atFix, fix, () =>
      withFilesOf(this.store.gitDir, fix, trackedBlobs),
    );
    const own = atFix.size > 0 || mentionsLfs(folder) ? await trackedBlobs(folder) : [];
    const pointers = [
      ...[...own].filter(([path]) => !carried.has(path)),
      ...[...atFix].filter(([path]) => carried.has(path)),
    ].flatMap(([path, blob]) => pointerAt(folder, path, blob));
    if (pointers.length === 0) return { ok: true, log: '' };

    const namers = await filesNaming(folder, pointers);
    const isNamedByTest = (pointer: Pointer): boolean => namers(pointer).some((path) => carried.has(path));
    const wanted = pointers.filter(
      (pointer) => carried.has(pointer.path) || isNamedByTest(pointer) || namers(pointer).some(hasGrammar),
    );
    const problem = await this.fetchAbsent(wanted, fix, signal);
    const missing = wanted.filter((pointer) => !this.copyInto(folder, pointer));
    if (missing.length === 0) return { ok: true, log: '' };
    // If the fix lacks the same file, the controls show whether the tests can do without it.
    const ok = missing.every(
      (pointer) => atFix.get(pointer.path) === pointer.blob && !isNamedByTest(pointer),
    );
    const names = listSome(missing.map(({ path }) => path));
    const cause = `Git LFS could not supply ${names}: ${problem ?? 'the server does not have it'}\n\n`;
    return { ok, log: ok ? cause : `Error: ${cause}` };
  }

  private async fetchAbsent(
    pointers: readonly Pointer[],
    fix: string,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const absent = pointers.filter((pointer) => !this.contentsOf(pointer));
    const unasked = new Map(absent.filter(({ oid }) => !this.fetches.has(oid)).map((one) => [one.oid, one]));
    if (unasked.size > 0) {
      const fetch = this.fetch([...unasked.values()], fix, signal);
      for (const oid of unasked.keys()) this.fetches.set(oid, fetch);
    }
    return (await Promise.all(absent.map(({ oid }) => this.fetches.get(oid)))).find(Boolean);
  }

  /** Git LFS runs in the store, on a tree of just these files, so no snapshot sees the credentials. */
  private async fetch(
    pointers: readonly Pointer[],
    fix: string,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const { store } = this;
    if (!(await askGit(store.gitDir, ['lfs', 'version']))) return 'git-lfs is not installed';
    const input = pointers.map(({ blob, oid }) => `100644 blob ${blob}\t${oid}\n`).join('');
    const tree = (await store.git(['mktree'], { input })).trim();
    const server =
      (await askGit(store.clone.root, ['config', 'lfs.url'])) ??
      (await askGit(store.gitDir, ['config', '--blob', `${fix}:.lfsconfig`, 'lfs.url']));
    const settings = { 'lfs.fetchinclude': '', 'lfs.fetchexclude': '', ...(server && { 'lfs.url': server }) };
    return (await store.askRemote(['lfs', 'fetch'], [tree], signal, settings)).problem;
  }

  private contentsOf({ oid }: Pointer): string | undefined {
    return [this.store.clone.gitDir, this.store.gitDir]
      .map((gitDir) => join(gitDir, 'lfs/objects', oid.slice(0, 2), oid.slice(2, 4), oid))
      .find((path) => existsSync(path));
  }

  private copyInto(folder: string, pointer: Pointer): boolean {
    const contents = this.contentsOf(pointer);
    if (contents === undefined) return false;
    const path = join(folder, pointer.path);
    const { mode } = lstatSync(path);
    copyFileSync(contents, path, constants.COPYFILE_FICLONE);
    chmodSync(path, mode);
    return true;
  }
}

function mentionsLfs(folder: string): boolean {
  const path = join(folder, '.gitattributes');
  const isFile = lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  return isFile && readFileSync(path, 'utf8').includes('filter=lfs');
}

/** From each path that the attributes give to Git LFS to its id in the index. */
async function trackedBlobs(folder: string, options: GitOptions = {}): Promise<Map<string, string>> {
  const env = { ...options.env, GIT_LITERAL_PATHSPECS: '0' };
  const listing = await runGit(folder, ['ls-files', '--stage', '-z', '--', ':(attr:filter=lfs)'], { env });
  return new Map(
    splitOutput(listing, '\0').map((entry) => [
      entry.slice(entry.indexOf('\t') + 1),
      entry.split(' ')[1] ?? '',
    ]),
  );
}

function pointerAt(folder: string, path: string, blob: string): Pointer[] {
  const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > LARGEST_POINTER) return [];
  const oid = /^version \S+\r?\noid sha256:([0-9a-f]{64})\r?\n/.exec(
    readFileSync(join(folder, path), 'utf8'),
  )?.[1];
  return oid ? [{ path, blob, oid }] : [];
}

/** Looks up the files of the checkout whose text holds a pointer's file name. */
async function filesNaming(
  folder: string,
  pointers: readonly Pointer[],
): Promise<(pointer: Pointer) => string[]> {
  const input = pointers.map(({ path }) => posix.basename(path)).join('\n');
  // The carried files are not in the index, and an old commit may ignore them.
  const everyFile = ['--untracked', '--no-exclude-standard'];
  const args = ['grep', ...everyFile, '-I', '-F', '-o', '-z', '--no-line-number', '--no-column', '-f', '-'];
  const namers = new Map<string, string[]>();
  for (const match of splitOutput(await askGit(folder, args, { input }))) {
    const [path = '', name = ''] = match.split('\0');
    if (posix.basename(path) !== '.gitattributes') getOrCompute(namers, name, () => []).push(path);
  }
  return ({ path }) => namers.get(posix.basename(path)) ?? [];
}
