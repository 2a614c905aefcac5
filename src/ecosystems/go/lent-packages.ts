import { posix } from 'node:path';
import type { SourceFile } from '../../syntax/node.js';
import { folderOf, importsOf, sourcesIn } from './packages.js';
import type { Locator } from './relocate.js';
import { parseGo } from './syntax.js';
import type { TestPackage } from './test-package.js';

/**
 * The files of the packages that `tests` import, that no production code uses, and that a commit lacks.
 * A test library that the project later copied into `internal` is one.
 */
export async function lentFiles(
  { project, module, folder, unusedFolders }: TestPackage,
  tests: readonly SourceFile[],
  locate: Locator,
): Promise<SourceFile[]> {
  const seen = new Set([folder, ...project.changed.map((path) => posix.dirname(path))]);
  const files = [...tests];
  for (const file of files) {
    for (const imported of importsOf(file).flatMap(({ path }) => folderOf(module, path) ?? [])) {
      if (seen.has(imported) || locate(imported) !== undefined || !unusedFolders().has(imported)) continue;
      seen.add(imported);
      for (const path of sourcesIn(project.fix, imported))
        files.push(await parseGo(path, project.fix.read(path) ?? ''));
    }
  }
  return files.slice(tests.length);
}
