import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { askGit } from '../../git/run-git.js';
import { parseLeniently, valueAt } from '../../model/lenient.js';

const HOSTED = /^(?:[\w+]+:\/\/[^/]+\/|[\w.@-]+:(?!\/))([\w.-]+\/[\w.-]+?)(?:\.git)?\/?(?:#([\w./-]+))?$/;

/** The Action that matches this command, as `owner/repository@ref`. Undefined when nothing says where it came from. */
export async function ownAction(): Promise<string | undefined> {
  const root = realpathSync(fileURLToPath(new URL('..', import.meta.url)));
  const sources = [
    existsSync(join(root, '.git')) ? await sourceOfClone(root) : undefined,
    // The release workflow writes this into the tarball.
    valueAt(jsonIn(join(root, 'package.json')), 'repository', 'url'),
    // npm writes this for a package that it installs from git.
    valueAt(jsonIn(join(root, '../.package-lock.json')), 'packages', 'node_modules/firstfail', 'resolved'),
  ];
  const [, repository, ref] =
    sources.map((source) => HOSTED.exec(String(source))).find((match) => match?.[2]) ?? [];
  return repository && `${repository}@${ref}`;
}

async function sourceOfClone(root: string): Promise<string> {
  const tag = await askGit(root, ['describe', '--tags', '--exact-match']);
  const branch = await askGit(root, ['branch', '--show-current']);
  const ref = tag || branch || (await askGit(root, ['rev-parse', 'HEAD']));
  return `${await askGit(root, ['config', 'remote.origin.url'])}#${ref}`;
}

function jsonIn(path: string): unknown {
  return existsSync(path) ? parseLeniently(readFileSync(path, 'utf8'), JSON.parse) : undefined;
}
