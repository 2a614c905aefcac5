import { posix } from 'node:path';
import { stringify } from 'smol-toml';
import { listSome } from '../../../model/text.js';
import {
  allDependencies,
  borrowedDependencies,
  isNamedIn,
  type TestedCrate,
  upgradedDependencies,
} from './dependencies.js';
import { type Dependency, dependencyTables, manifestPath, type TargetEntry } from './manifest.js';

export interface ManifestRequest extends TestedCrate {
  /** The code that the test build compiles. */
  code: string;
  /** The target to declare, when the test is an integration test. */
  test: TargetEntry | undefined;
  /** Features that the tests stand under, and the commit does not have. */
  addedFeatures: string[];
  /** Keeps every test dependency, for when one is used under a name that cannot be guessed. */
  keepsAll: boolean;
  /** Also leaves out the dependencies that no code names, and the rest of the workspace. */
  prunes: boolean;
  /** Gives the tests the fix's versions and features of the dependencies that they use. */
  upgrades: boolean;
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
    isNamedIn(code, name) ||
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
  const upgraded = request.upgrades ? upgradedDependencies(request) : {};
  for (const name of Object.keys(upgraded))
    for (const tables of dependencyTables(manifest)) delete tables['dev-dependencies']?.[name];
  if (Object.keys({ ...borrowed, ...upgraded }).length > 0)
    manifest['dev-dependencies'] = { ...manifest['dev-dependencies'], ...borrowed, ...upgraded };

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
      ...(Object.keys(upgraded).length > 0
        ? [`Gave the tests ${listSome(Object.keys(upgraded))} as the fix asks for them.`]
        : []),
      ...(addedFeatures.length > 0
        ? [`Declared features that the tests need: ${listSome(addedFeatures)}.`]
        : []),
      ...(leavesWorkspace ? ['Left out the workspace members that the crate does not need.'] : []),
    ],
    hasDependencies: workspace.workspace !== undefined || Object.keys(allDependencies(manifest)).length > 0,
  };
}
