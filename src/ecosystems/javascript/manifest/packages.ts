import { posix } from 'node:path';
import picomatch from 'picomatch';
import { parse as parseYaml } from 'yaml';
import { parseLeniently, tableAt } from '../../../model/lenient.js';
import { foldersAbove, isWithin } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';

export type Dependencies = Record<string, string>;

export interface Package {
  /** Its folder; "." at the top. */
  dir: string;
  name: string | undefined;
  /** package.json as written. Empty when there is none, or it is not JSON. */
  manifest: Record<string, unknown>;
  scripts: Record<string, string>;
  runtime: Dependencies;
  development: Dependencies;
}

/** The package that holds a test, within the workspace that is installed with it. */
export interface Layout {
  tested: Package;
  root: Package;
  packages: Package[];
}

export function layoutOf(tree: Tree, testFile: string): Layout {
  const above = foldersAbove(testFile)
    .filter((dir) => tree.has(manifestPath(dir)))
    .map((dir) => readPackage(tree, dir));
  // A bare {"type": "module"} marks a folder; it is not a package.
  const isPackage = ({ manifest }: Package): boolean =>
    Object.keys(manifest).some((key) => !/^(?:type|private)$/.test(key));
  const tested = above.find(isPackage) ?? readPackage(tree, '.');
  const candidates = [...above, readPackage(tree, '.')].filter(({ dir }) => isWithin(tested.dir, dir));
  for (const root of candidates) {
    const members = workspaceFolders(tree, root);
    if (members.length === 0 || (root.dir !== tested.dir && !members.includes(tested.dir))) continue;
    return { tested, root, packages: [root, ...members.map((dir) => readPackage(tree, dir))] };
  }
  // Outside a workspace, a manifest with nothing to install or run only names an entry point of the package above.
  const isEntryPoint = !['scripts', 'dependencies', 'devDependencies'].some((key) => key in tested.manifest);
  if (isEntryPoint && above.some((other) => !isWithin(other.dir, tested.dir)))
    return layoutOf(tree, tested.dir);
  return { tested, root: tested, packages: [tested] };
}

/** The tested package and the workspace packages that it depends on, dependencies first. */
export function workspaceClosure({ tested, packages }: Layout, alsoNamed: readonly string[] = []): Package[] {
  const seen = new Set<string>();
  const ordered: Package[] = [];
  const visit = (current: Package, extra: readonly string[]): void => {
    if (seen.has(current.dir)) return;
    seen.add(current.dir);
    const names = [...Object.keys(current.runtime), ...extra];
    for (const other of packages) if (other.name && names.includes(other.name)) visit(other, []);
    ordered.push(current);
  };
  visit(tested, alsoNamed);
  return ordered;
}

export function manifestPath(dir: string): string {
  return posix.join(dir, 'package.json');
}

/** The package that a bare specifier such as "@scope/name/file" names. */
export function packageNameOf(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

export function readPackage(tree: Tree, dir: string): Package {
  const manifest = parseLeniently(tree.read(manifestPath(dir)), JSON.parse);
  return {
    dir,
    name:
      typeof manifest.name === 'string' && /^(?:@[\w.-]+\/)?\w[\w.-]*$/.test(manifest.name)
        ? manifest.name
        : undefined,
    manifest,
    scripts: textsOf(manifest.scripts),
    runtime: { ...textsOf(manifest.optionalDependencies), ...textsOf(manifest.dependencies) },
    development: { ...textsOf(manifest.peerDependencies), ...textsOf(manifest.devDependencies) },
  };
}

function textsOf(value: unknown): Record<string, string> {
  const entries = Object.entries(tableAt(value)).filter(([, text]) => typeof text === 'string');
  return Object.fromEntries(entries) as Record<string, string>;
}

function workspaceFolders(tree: Tree, root: Package): string[] {
  const pnpm = parseLeniently(tree.read(posix.join(root.dir, 'pnpm-workspace.yaml')), parseYaml);
  const { workspaces } = root.manifest;
  const listed = [pnpm.packages, tableAt(workspaces).packages, workspaces].find(Array.isArray) ?? [];
  const globs = listed.map((glob) => String(glob).replace(/^(!?)\.\/|\/$/g, '$1')).filter(Boolean);
  const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const included = globs.filter((glob) => !glob.startsWith('!'));
  if (included.length === 0) return [];
  const isMember = picomatch(included, { ignore: [...ignore, '**/node_modules/**'] });
  return tree.paths
    .filter((path) => path.endsWith('/package.json') && isWithin(path, root.dir))
    .map((path) => posix.dirname(path))
    .filter((dir) => dir !== root.dir && isMember(posix.relative(root.dir, dir)));
}
