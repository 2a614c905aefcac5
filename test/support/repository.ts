import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';

/** Path to content; null deletes the file. */
export type Files = Record<string, string | null>;

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ff-test-')));
  folders.push(folder);
  return folder;
}

/** A real git repository whose commits are one day apart. */
export class TestRepository {
  day = 0;

  constructor(readonly path = temporaryFolder()) {
    mkdirSync(path, { recursive: true });
    this.git('init', '-q', '-b', 'main');
  }

  git(...args: string[]) {
    const date = new Date(Date.UTC(2025, 5, 1 + this.day)).toISOString();
    const env = {
      PATH: process.env.PATH,
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_AUTHOR_NAME: 'Test',
      GIT_AUTHOR_EMAIL: 'test@example.com',
      GIT_AUTHOR_DATE: date,
      GIT_COMMITTER_NAME: 'Test',
      GIT_COMMITTER_EMAIL: 'test@example.com',
      GIT_COMMITTER_DATE: date,
    };
    return execFileSync('git', args, { cwd: this.path, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  write(files: Files) {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.path, name);
      if (content === null) {
        rmSync(path, { recursive: true, force: true });
      } else {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, content);
      }
    }
  }

  commit(message: string, files: Files = {}) {
    this.day += 1;
    this.write(files);
    this.git('add', '-A');
    // Tests make thousands of commits. These settings save two processes on each.
    const settings = ['-c', 'maintenance.auto=false', '-c', 'core.abbrev=no'];
    const summary = this.git(...settings, 'commit', '--allow-empty', '-m', message);
    return /^\[.*? ([0-9a-f]{40,})\]/.exec(summary)![1]!;
  }

  /** Merges branches into the current one; `files` are edits made in the merge itself. */
  merge(branches: string | string[], files: Files = {}) {
    this.git('merge', '-q', '--no-ff', '--no-commit', '--allow-unrelated-histories', ...[branches].flat());
    return this.commit(`Merge ${branches}`, files);
  }
}
