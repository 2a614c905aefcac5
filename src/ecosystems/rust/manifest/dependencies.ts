import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Tree } from '../../../model/tree.js';
import {
  asTable,
  type Crate,
  cratesIn,
  type Dependencies,
  type Dependency,
  dependencyTables,
  type Manifest,
  nameInCode,
  withInherited,
} from './manifest.js';

/** A crate in an old commit and at the fix, and the code that it gets from the fix. */
export interface TestedCrate {
  tree: Tree;
  crate: Crate;
  fix: Tree;
  atFix: Crate;
  testCode: string;
}

/** A package's library may have a shorter name: `md-5` is used as `md5`, and `rust-ini` as `ini`. */
export function isNamedIn(code: string, dependency: string): boolean {
  const spellings = [
    dependency,
    dependency.replaceAll('-', ''),
    dependency.replace(/^rust[-_]|[-_]rs$/g, ''),
  ];
  const name = `(?:${spellings.map(nameInCode).join('|')})`;
  return new RegExp(`\\b${name}(?:::|!)|\\b(?:use|crate) ${name}\\b`).test(code);
}

export function allDependencies(manifest: Manifest): Dependencies {
  const tables = dependencyTables(manifest).flatMap((own) => [
    own['build-dependencies'],
    own['dev-dependencies'],
    own.dependencies,
  ]);
  return Object.assign({}, ...tables);
}

/** What the tests use and the commit does not have. The project's own crates come from the commit or not at all. */
export function borrowedDependencies({ tree, crate, fix, atFix, testCode }: TestedCrate): Dependencies {
  const present = allDependencies(crate.manifest);
  const wanted = Object.entries(allDependencies(atFix.manifest)).filter(
    ([name]) => !(name in present) && isNamedIn(testCode, name),
  );
  const entries = wanted.flatMap(([name]): [string, Dependency][] => {
    const spec = specIn(atFix, name);
    if (spec.path === undefined && !cratesIn(fix).some((member) => member.name === name))
      return [[name, spec]];
    const here = cratesIn(tree).find((member) => member.name === name);
    return here ? [[name, { path: posix.relative(crate.folder, here.folder) || '.' }]] : [];
  });
  return Object.fromEntries(entries);
}

/**
 * What the tests use and the commit has in another version, or with fewer features, as the fix has it. What production
 * code needs too keeps the commit's version, since that may hold the bug.
 */
export function upgradedDependencies({ crate, atFix, testCode }: TestedCrate): Dependencies {
  const [present, wanted] = [allDependencies(crate.manifest), allDependencies(atFix.manifest)];
  const shared = Object.keys(wanted).filter((name) => name in present && isNamedIn(testCode, name));
  const entries = shared.flatMap((name): [string, Dependency][] => {
    const [own, later] = [specIn(crate, name), specIn(atFix, name)];
    if (own.path !== undefined || later.path !== undefined) return [];
    const isOfProduction = dependencyTables(crate.manifest).some(
      ({ dependencies = {} }) => name in dependencies,
    );
    // A feature that production code gained may be the fix itself.
    const forTests = dependencyTables(atFix.manifest).flatMap(
      (tables) => asTable(tables['dev-dependencies']?.[name] ?? {}).features ?? [],
    );
    const features = [...new Set([...(own.features ?? []), ...forTests])];
    const spec = isOfProduction ? { ...own, features } : later;
    return isDeepStrictEqual(spec, own) ? [] : [[name, spec]];
  });
  return Object.fromEntries(entries);
}

/** A dependency as a test build sees it, with the features of every table that lists it. */
function specIn(crate: Crate, name: string): Exclude<Dependency, string> {
  const listed = dependencyTables(crate.manifest)
    .flatMap((tables) => [tables['build-dependencies'], tables['dev-dependencies'], tables.dependencies])
    .flatMap((table) => (table?.[name] === undefined ? [] : [withInherited(name, table[name], crate)]));
  const { optional: _optional, ...spec } = listed.at(-1) ?? {};
  return { ...spec, features: [...new Set(listed.flatMap(({ features = [] }) => features))] };
}
