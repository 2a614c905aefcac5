import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface SharedRepository {
  gitDir: string;
  /** Object folders to read from. */
  alternates: readonly string[];
  objectFormat: string;
  shallowEdges?: readonly string[];
  /** Lines of packed-refs. */
  refs?: readonly string[];
  settings?: readonly (readonly [key: string, value: string])[];
}

/**
 * Creates an empty repository that reads another's objects, as `git clone --shared` does. Unlike a worktree,
 * it leaves no trace in the other repository, and sees none of its credentials or hooks.
 */
export function createSharedRepository(repository: SharedRepository): void {
  const { gitDir, alternates, objectFormat, shallowEdges = [], refs = [], settings = [] } = repository;
  mkdirSync(join(gitDir, 'objects/info'), { recursive: true });
  mkdirSync(join(gitDir, 'refs/heads'), { recursive: true });
  writeFileSync(join(gitDir, 'HEAD'), 'ref: refs/heads/main\n');
  writeFileSync(join(gitDir, 'objects/info/alternates'), lines(alternates));
  if (shallowEdges.length > 0) writeFileSync(join(gitDir, 'shallow'), lines(shallowEdges));
  if (refs.length > 0) writeFileSync(join(gitDir, 'packed-refs'), lines(refs));
  const format: [string, string][] =
    objectFormat === 'sha1'
      ? []
      : [
          ['core.repositoryformatversion', '1'],
          ['extensions.objectformat', objectFormat],
        ];
  writeFileSync(join(gitDir, 'config'), lines([...format, ...settings].map(configEntry)));
}

function configEntry([key, value]: readonly [string, string]): string {
  const [section, ...rest] = key.split('.');
  const name = rest.pop();
  const header = rest.length > 0 ? `${section} "${rest.join('.')}"` : section;
  return `[${header}]\n\t${name} = ${JSON.stringify(value)}`;
}

function lines(items: readonly string[]): string {
  return items.map((item) => `${item}\n`).join('');
}
