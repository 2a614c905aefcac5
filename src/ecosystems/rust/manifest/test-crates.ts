import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'smol-toml';
import type { TestSide } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import {
  asTable,
  type Crate,
  crateAt,
  type Dependency,
  dependencyTables,
  type Manifest,
  manifestPath,
  withInherited,
} from './manifest.js';

const KINDS = ['dependencies', 'dev-dependencies', 'build-dependencies'] as const;

/**
 * A crate of test helpers comes from the fix, and inherits what an older workspace may not define. Cargo then builds
 * nothing at all. These are the manifests of such crates, with the fix's values written out.
 */
export function fittedTestCrates(
  tree: Tree,
  fix: Tree,
  tested: Crate,
  isTestSide: TestSide,
): Record<string, string> {
  const edits: Record<string, string> = {};
  for (const path of tree.paths.filter((one) => posix.basename(one) === 'Cargo.toml' && isTestSide(one))) {
    const folder = posix.dirname(path);
    if (folder === tested.folder || tree.read(path) !== fix.read(path)) continue;
    const [here, atFix] = [crateAt(tree, folder), crateAt(fix, folder)];
    // A sample with a workspace of its own is data, and stays as it is.
    if (!here || !atFix || atFix.workspace.folder !== tested.workspace.folder) continue;
    const manifest = fitted(here, atFix, tree);
    if (!isDeepStrictEqual(manifest, structuredClone(here.manifest))) edits[path] = stringify(manifest);
  }
  return edits;
}

function fitted(crate: Crate, atFix: Crate, tree: Tree): Manifest {
  const manifest = structuredClone(crate.manifest);
  const [shared = {}, sharedAtFix = {}] = [crate, atFix].map(({ workspace }) => workspace.manifest.workspace);
  if (manifest.lints?.workspace && !shared.lints) delete manifest.lints;
  const facts: Record<string, unknown> = manifest.package ?? {};
  for (const [key, value] of Object.entries(facts)) {
    const inherits = (value as { workspace?: unknown }).workspace === true;
    if (inherits && shared.package?.[key] === undefined) facts[key] = sharedAtFix.package?.[key];
  }
  for (const dependencies of dependencyTables(manifest).flatMap((tables) =>
    KINDS.map((kind) => tables[kind] ?? {}),
  )) {
    for (const [name, own] of Object.entries(dependencies)) {
      if (!asTable(own).workspace || shared.dependencies?.[name]) continue;
      const spec = writtenOut(withInherited(name, own, atFix), atFix, tree);
      if (spec) dependencies[name] = spec;
      else delete dependencies[name];
    }
  }
  return manifest;
}

/** The project's own crates come from the commit, in whatever version it has, or not at all. */
function writtenOut(
  spec: Exclude<Dependency, string>,
  { folder, workspace }: Crate,
  tree: Tree,
): Dependency | undefined {
  if (spec.path === undefined) return spec;
  const { version: _version, ...rest } = spec;
  const home = posix.join(workspace.folder, spec.path);
  return tree.has(manifestPath(home)) ? { ...rest, path: posix.relative(folder, home) } : undefined;
}
