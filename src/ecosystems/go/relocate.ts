import { posix } from 'node:path';
import { commonest } from '../../model/collections.js';
import { applyEdits, type TextEdit } from '../../syntax/edit.js';
import { descendantsOf, fieldOf, type SourceFile } from '../../syntax/node.js';
import type { Snapshot } from '../ecosystem.js';
import { minorVersionOf } from './old-module.js';
import {
  folderOf,
  type GoModule,
  importPathOf,
  importsOf,
  moduleAround,
  packageNameIn,
  sourcesIn,
} from './packages.js';
import type { TestPackage } from './test-package.js';

/** Where a package of the fix is in a snapshot. Undefined when it is not there yet. */
export type Locator = (folder: string) => string | undefined;

export async function locatorFor(
  { project, folder, tested }: TestPackage,
  snapshot: Snapshot,
): Promise<Locator> {
  const isHere = (candidate: string): boolean => sourcesIn(snapshot.tree, candidate).length > 0;
  const folders = new Set([folder, ...tested.map((path) => posix.dirname(path))]);
  const moves = [...folders].every(isHere) ? new Map<string, string>() : await snapshot.moves();
  return (wanted) => {
    if (isHere(wanted)) return wanted;
    const moved = sourcesIn(project.fix, wanted).flatMap((path) => moves.get(path) ?? []);
    return commonest(moved.map((path) => posix.dirname(path)));
  };
}

/** A test file with the package names, import paths and language version that it needs in a snapshot. */
export function relocated(
  file: SourceFile,
  suite: TestPackage,
  snapshot: Snapshot,
  module: GoModule,
  locate: Locator,
  newestMinor = Number.POSITIVE_INFINITY,
): string {
  const nameHere = (folder: string): string | undefined =>
    packageNameIn(snapshot.tree, locate(folder) ?? folder);
  const imports = importsOf(file).flatMap(({ spec, path }): TextEdit[] => {
    const folder = folderOf(suite.module, path);
    const own = suite.ownPackage(path);
    if (folder === undefined || own === undefined) return [];
    const here = locate(folder);
    // If the import stayed as it is, Go could download a release of the package that already has the fix.
    const holder = here === undefined ? undefined : (moduleAround(snapshot.tree, here) ?? module);
    const target =
      here === undefined || holder === undefined
        ? `not-in-this-commit/${own.name}`
        : importPathOf(holder, here);
    const alias = fieldOf(spec, 'name')?.text ?? own.name;
    return target === path && nameHere(folder) === own.name
      ? []
      : [{ ...spec, text: `${alias} "${target}"` }];
  });

  const [clause] = descendantsOf(file.root, 'package_identifier');
  const name = posix.dirname(file.path) === suite.folder ? nameHere(suite.folder) : undefined;
  const renaming =
    clause && name ? [{ ...clause, text: name + (clause.text.endsWith('_test') ? '_test' : '') }] : [];
  const text = applyEdits(file.text, [...imports, ...renaming]);
  const minor = Math.min(minorVersionOf(suite.module), newestMinor);
  return minor > minorVersionOf(module) ? withLanguageVersion(text, minor) : text;
}

/** Raising go.mod's version would change what the commit's own loops mean, so only the test's is raised. */
function withLanguageVersion(text: string, minor: number): string {
  const constraint = /^\/\/go:build (.*)/m;
  if (constraint.test(text)) return text.replace(constraint, `//go:build ($1) && go1.${minor}`);
  if (/^\/\/ \+build /m.test(text)) return text;
  return `//go:build go1.${minor}\n\n//line :1:1\n${text}`;
}
