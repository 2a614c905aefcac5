import { posix } from 'node:path';
import { parse } from 'smol-toml';
import { parseLeniently } from '../../../model/lenient.js';
import { foldersUpFrom } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';

export type Dependency =
  | string
  | {
      package?: string;
      version?: string;
      path?: string;
      workspace?: boolean;
      optional?: boolean;
      features?: string[];
    };
export type Dependencies = Record<string, Dependency>;

export interface TargetEntry {
  name?: string;
  path?: string;
  edition?: string;
  harness?: boolean;
  doctest?: boolean;
  'required-features'?: string[];
}

export interface DependencyTables {
  dependencies?: Dependencies;
  'dev-dependencies'?: Dependencies;
  'build-dependencies'?: Dependencies;
}

/** The parts of Cargo.toml that matter here. The rest is passed through. */
export interface Manifest extends DependencyTables {
  package?: {
    name?: string;
    edition?: unknown;
    autotests?: boolean;
    autobenches?: boolean;
    autoexamples?: boolean;
  };
  workspace?: {
    members?: string[];
    'default-members'?: string[];
    dependencies?: Dependencies;
    package?: Record<string, unknown>;
    lints?: unknown;
  };
  lints?: { workspace?: boolean };
  profile?: Record<string, { 'opt-level'?: number | string }>;
  lib?: TargetEntry;
  bin?: TargetEntry[];
  test?: TargetEntry[];
  bench?: TargetEntry[];
  example?: TargetEntry[];
  features?: Record<string, string[]>;
  target?: Record<string, DependencyTables>;
}

export interface Crate {
  folder: string;
  manifest: Manifest;
  name: string;
  /** The name that code uses for it. */
  library: string;
  edition: string;
  /** The crate's workspace, or the crate itself when it is in none. */
  workspace: { folder: string; manifest: Manifest };
}

export function manifestPath(folder: string): string {
  return posix.join(folder, 'Cargo.toml');
}

export function nameInCode(packageName: string): string {
  return packageName.replaceAll('-', '_');
}

export function crateAt(tree: Tree, folder: string): Crate | undefined {
  const manifest = manifestAt(tree, folder);
  const name = manifest.package?.name;
  if (name === undefined) return undefined;
  const above = foldersUpFrom(folder).map((candidate) => ({
    folder: candidate,
    manifest: manifestAt(tree, candidate),
  }));
  const workspace = above.find((candidate) => candidate.manifest.workspace) ?? { folder, manifest };
  const own = manifest.package?.edition;
  const edition = (typeof own === 'object' ? workspace.manifest.workspace?.package?.edition : own) ?? '2015';
  return {
    folder,
    manifest,
    name,
    library: manifest.lib?.name ?? nameInCode(name),
    edition: `${edition}`,
    workspace,
  };
}

export function crateAround(tree: Tree, file: string): Crate | undefined {
  return foldersUpFrom(posix.dirname(file)).flatMap((folder) => crateAt(tree, folder) ?? [])[0];
}

export function cratesIn(tree: Tree): Crate[] {
  const manifests = tree.paths.filter((path) => posix.basename(path) === 'Cargo.toml');
  return manifests.flatMap((path) => crateAt(tree, posix.dirname(path)) ?? []);
}

/** The crate's own tables, then those for particular platforms. */
export function dependencyTables(manifest: Manifest): DependencyTables[] {
  return [manifest, ...Object.values(manifest.target ?? {})];
}

export function asTable(dependency: Dependency): Exclude<Dependency, string> {
  return typeof dependency === 'string' ? { version: dependency } : dependency;
}

/** A crate's dependency, with what it inherits from the workspace written out. */
export function withInherited(
  name: string,
  dependency: Dependency,
  crate: Crate,
): Exclude<Dependency, string> {
  const { workspace, ...own } = asTable(dependency);
  if (!workspace) return own;
  const shared = asTable(crate.workspace.manifest.workspace?.dependencies?.[name] ?? {});
  const features = [...(shared.features ?? []), ...(own.features ?? [])];
  return { ...shared, ...own, ...(features.length > 0 ? { features } : {}) };
}

function manifestAt(tree: Tree, folder: string): Manifest {
  // Cargo will say what is wrong with a manifest that does not parse.
  return parseLeniently(tree.read(manifestPath(folder)), parse);
}
