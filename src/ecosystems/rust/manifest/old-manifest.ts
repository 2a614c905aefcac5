import { posix } from 'node:path';
import { stringify } from 'smol-toml';
import { listSome } from '../../../model/text.js';
import type { Tree } from '../../../model/tree.js';
import {
  type Crate,
  cratesIn,
  type Dependencies,
  type Dependency,
  dependencyTables,
  type Manifest,
  manifestPath,
  nameInCode,
  type TargetEntry,
  withInherited,
} from './manifest.js';

export interface ManifestRequest {
  tree: Tree;
  crate: Crate;
  fix: Tree;
  atFix: Crate;
  /** The code that the test build compiles, and the part of it that comes from the fix. */
  code: string;
  testCode: string;
  /** The target to declare, when the test is an integration test. */
  test: TargetEntry | undefined;
  /** Features that the tests stand under, and the commit does not have. */
  addedFeatures: string[];
  /** Keeps every test dependency, for when one is used under a name that cannot be guessed. */
  keepsAll: boolean;
  /** Also leaves out the dependencies that no code names, and the rest of the workspace. */
  prunes: boolean;
}

export interface OldManifest {
  edits: Record<string, string>;
  alterations: string[];
  hasDependencies: boolean;
}

/** Cargo resolves every dependency and compiles every test dependency, so those not in use are left out. */
export function oldManifest(request: ManifestRequest): OldManifest {
  const { crate, code, test, addedFeatures, keepsAll, prunes } = request;
  const { bench: _bench, example: _example, ...manifest } = structuredClone(crate.manifest);
  manifest.package = { ...manifest.package, autotests: false, autobenches: false, autoexamples: false };
  manifest.test = test ? [test] : [];
  for (const feature of addedFeatures) manifest.features = { ...manifest.features, [feature]: [] };

  const features = Object.values(manifest.features ?? {})
    .flat()
    .map((feature) => feature.replace(/^dep:|\??\/.*/g, ''));
  const isUsed = ([name, spec]: [string, Dependency]): boolean =>
    (keepsAll && !prunes) ||
    names(code, name) ||
    features.includes(name) ||
    // A crate lists itself as a test dependency to turn on features for its tests.
    name === crate.name ||
    (typeof spec === 'object' && spec.optional === true);
  const kinds = prunes
    ? (['dev-dependencies', 'dependencies', 'build-dependencies'] as const)
    : (['dev-dependencies'] as const);
  const dropped: string[] = [];
  for (const tables of dependencyTables(manifest)) {
    for (const kind of kinds) {
      const entries = Object.entries(tables[kind] ?? {});
      if (entries.length > 0) tables[kind] = Object.fromEntries(entries.filter(isUsed));
      dropped.push(...entries.filter((entry) => !isUsed(entry)).map(([name]) => name));
    }
  }
  const borrowed = borrowedDependencies(request);
  if (Object.keys(borrowed).length > 0)
    manifest['dev-dependencies'] = { ...manifest['dev-dependencies'], ...borrowed };

  const isRoot = crate.workspace.folder === crate.folder;
  const workspace = isRoot ? manifest : structuredClone(crate.workspace.manifest);
  const members = [posix.relative(crate.workspace.folder, crate.folder) || '.'];
  const leavesWorkspace = prunes && workspace.workspace !== undefined;
  if (leavesWorkspace) workspace.workspace = { ...workspace.workspace, members, 'default-members': members };
  return {
    edits: {
      ...(leavesWorkspace ? { [manifestPath(crate.workspace.folder)]: stringify(workspace) } : {}),
      [manifestPath(crate.folder)]: stringify(manifest),
    },
    alterations: [
      ...(dropped.length > 0 ? [`Left out unused dependencies: ${listSome(dropped)}.`] : []),
      ...(Object.keys(borrowed).length > 0
        ? [`Added the fix's ${listSome(Object.keys(borrowed))} for the tests.`]
        : []),
      ...(addedFeatures.length > 0
        ? [`Declared features that the tests need: ${listSome(addedFeatures)}.`]
        : []),
      ...(leavesWorkspace ? ['Left out the workspace members that the crate does not need.'] : []),
    ],
    hasDependencies: workspace.workspace !== undefined || Object.keys(allDependencies(manifest)).length > 0,
  };
}

/** A package's library may have a shorter name: `md-5` is used as `md5`, and `rust-ini` as `ini`. */
function names(code: string, dependency: string): boolean {
  const spellings = [
    dependency,
    dependency.replaceAll('-', ''),
    dependency.replace(/^rust[-_]|[-_]rs$/g, ''),
  ];
  const name = `(?:${spellings.map(nameInCode).join('|')})`;
  return new RegExp(`\\b${name}(?:::|!)|\\b(?:use|crate) ${name}\\b`).test(code);
}

function allDependencies(manifest: Manifest): Dependencies {
  const tables = dependencyTables(manifest).flatMap((own) => [
    own['build-dependencies'],
    own['dev-dependencies'],
    own.dependencies,
  ]);
  return Object.assign({}, ...tables);
}

/** What the tests use and the commit does not have. The project's own crates come from the commit or not at all. */
function borrowedDependencies({ tree, crate, fix, atFix, testCode }: ManifestRequest): Dependencies {
  const present = allDependencies(crate.manifest);
  const wanted = Object.entries(allDependencies(atFix.manifest)).filter(
    ([name]) => !(name in present) && names(testCode, name),
  );
  const entries = wanted.flatMap(([name, own]): [string, Dependency][] => {
    const { optional: _optional, ...spec } = withInherited(name, own, atFix);
    if (spec.path === undefined && !cratesIn(fix).some((member) => member.name === name))
      return [[name, spec]];
    const here = cratesIn(tree).find((member) => member.name === name);
    return here ? [[name, { path: posix.relative(crate.folder, here.folder) || '.' }]] : [];
  });
  return Object.fromEntries(entries);
}
