import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface BorrowingRepository {
  gitDir: string;
  /** Object folders to read from. */
  lenders: readonly string[];
  objectFormat: string;
  shallowEdges: readonly string[];
  settings: readonly (readonly [key: string, value: string])[];
}

/**
 * Lays out an empty repository that reads another's objects. Unlike a worktree it leaves no trace in
 * the lender, and sees none of the lender's credentials or hooks.
 */
export function createBorrowingRepository(repository: BorrowingRepository): void {
  const { gitDir, lenders, objectFormat, shallowEdges } = repository;
  mkdirSync(join(gitDir, 'objects/info'), { recursive: true });
  mkdirSync(join(gitDir, 'refs/heads'), { recursive: true });
  writeFileSync(join(gitDir, 'HEAD'), 'ref: refs/heads/main\n');
  writeFileSync(join(gitDir, 'objects/info/alternates'), lines(lenders));
  if (shallowEdges.length > 0) writeFileSync(join(gitDir, 'shallow'), lines(shallowEdges));
  const format: [string, string][] =
    objectFormat === 'sha1'
      ? []
      : [
          ['core.repositoryformatversion', '1'],
          ['extensions.objectformat', objectFormat],
        ];
  writeFileSync(join(gitDir, 'config'), lines([...format, ...repository.settings].map(configEntry)));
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
