import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { type Clone, readShallowEdges, resolveCommit } from './clone.js';
import { GitError, type GitOptions, runGit } from './run-git.js';
import { createSharedRepository } from './shared-repository.js';

/** Where history that the clone lacks is fetched from. It goes to a private store, not into the clone. */
export interface Remote {
  /** By default, the URL of the clone's `origin`. */
  url?: string;
  /** The value of an HTTP Authorization header. Only the commands that fetch into the store see it. */
  authorization?: string;
}

const LONGEST_REMEMBERED = 64 * 1024;
const MAX_REMEMBERED = 200;
const FULL_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/i;

/** A private repository over the clone's objects. Whatever must be fetched or written goes here. */
export class Store {
  /** Why the last fetch failed. */
  fetchProblem: string | undefined;
  private readonly url: string | undefined;
  private readonly answers = new LRUCache<string, string>({ max: MAX_REMEMBERED });

  constructor(
    readonly clone: Clone,
    readonly gitDir: string,
    private readonly remote: Remote = {},
  ) {
    this.url = remote.url ?? clone.originUrl;
    createSharedRepository({
      gitDir,
      alternates: [join(clone.gitDir, 'objects')],
      objectFormat: clone.objectFormat,
      shallowEdges: clone.shallowEdges,
      refs: clone.replacements,
      settings: [['core.bare', 'true'], ...this.sharedSettings()],
    });
    // With safe.bareRepository=explicit, git uses a bare repository only when something points at it.
    writeFileSync(join(gitDir, '.git'), 'gitdir: .\n');
  }

  git(args: readonly string[], options: GitOptions = {}): Promise<string> {
    return runGit(this.gitDir, args, { ...options, env: { GIT_DIR: this.gitDir, ...options.env } });
  }

  /** For a question about commits, whose answer cannot change. Starting git costs more than most answers do. */
  async ask(args: readonly string[]): Promise<string> {
    const question = args.join('\0');
    const answer = this.answers.get(question) ?? (await this.git(args));
    if (answer.length <= LONGEST_REMEMBERED) this.answers.set(question, answer);
    return answer;
  }

  get shallowEdges(): string[] {
    return readShallowEdges(this.gitDir);
  }

  /** Makes `folder` an empty repository that can check out any commit of the store. */
  lendTo(folder: string): void {
    createSharedRepository({
      gitDir: join(folder, '.git'),
      alternates: [join(this.gitDir, 'objects')],
      objectFormat: this.clone.objectFormat,
      shallowEdges: this.shallowEdges,
      refs: this.clone.replacements,
      settings: this.sharedSettings(),
    });
  }

  /** Fetches the rest of a shallow history, and those of `wanted` that are full ids of absent commits. */
  async complete(wanted: readonly string[], signal: AbortSignal): Promise<void> {
    const ids = wanted.filter((revision) => FULL_ID.test(revision));
    const found = await Promise.all(ids.map((id) => resolveCommit(this.gitDir, id)));
    const edges = this.shallowEdges;
    const absent = ids.filter((_, index) => found[index] === undefined);
    if (absent.length + edges.length === 0) return;
    this.fetchProblem = await this.fetch([...absent, ...edges], signal);
    // The clone may end at GitHub's trial merge of a pull request, which the server may no longer have.
    if (this.fetchProblem && edges.length > 0 && ids.length > 0)
      this.fetchProblem = await this.fetch(ids, signal);
  }

  /** Resolves with what went wrong, if anything. */
  private async fetch(ids: readonly string[], signal: AbortSignal): Promise<string | undefined> {
    const deepen = this.shallowEdges.length > 0 ? ['--unshallow'] : [];
    return (await this.askRemote(['fetch', '--no-tags', ...deepen], ids, signal)).problem;
  }

  async askRemote(
    command: readonly string[],
    refs: readonly string[],
    signal: AbortSignal,
    settings: Record<string, string> = {},
  ): Promise<{ output?: string; problem?: string }> {
    if (this.url === undefined) return { problem: 'the clone has no remote named origin' };
    const { authorization } = this.remote;
    const config = authorization
      ? { ...settings, [`http.${this.url}.extraheader`]: `Authorization: ${authorization}` }
      : settings;
    try {
      return { output: await this.git([...command, '--', this.url, ...refs], { config, signal }) };
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      return { problem: withoutCredentials(error.message.split('\n', 1)[0] ?? '') };
    }
  }

  /** Records the working tree's versions of `paths` as a commit on top of `head`. */
  commitWorkingTree(head: string, paths: readonly string[]): Promise<string> {
    const env = { GIT_DIR: this.gitDir, GIT_WORK_TREE: this.clone.root };
    const git: Git = (args, options) => runGit(this.clone.root, args, { ...options, env });
    return commitOnTop(git, head, () =>
      git(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], { input: paths.join('\0') }),
    );
  }

  /** Records one executable file as a commit on top of `head`. */
  commitFile(head: string, path: string, text: string): Promise<string> {
    const git: Git = (args, options) => this.git(args, options);
    return commitOnTop(git, head, async () => {
      const blob = (await git(['hash-object', '-w', '--stdin'], { input: text })).trim();
      await git(['update-index', '--add', '--replace', '--cacheinfo', `100755,${blob},${path}`]);
    });
  }

  private sharedSettings(): [string, string][] {
    const origin: [string, string][] = this.url ? [['remote.origin.url', withoutCredentials(this.url)]] : [];
    return [...origin, ...this.clone.settings];
  }
}

type Git = (args: readonly string[], options?: GitOptions) => Promise<string>;

async function commitOnTop(git: Git, head: string, stage: () => Promise<unknown>): Promise<string> {
  const config = { 'user.name': 'firstfail', 'user.email': 'firstfail@invalid', 'commit.gpgSign': 'false' };
  await git(['read-tree', head]);
  await stage();
  const tree = (await git(['write-tree'])).trim();
  return (await git(['commit-tree', tree, '-p', head, '-m', 'Uncommitted changes'], { config })).trim();
}

function withoutCredentials(text: string): string {
  return text.replace(/(https?:\/\/)[^/@\s]+@/g, '$1');
}
