import { posix } from 'node:path';
import type { TestSide } from '../../../model/paths.js';
import { foldersAbove, isWithin } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import { fileOfModule, packageRootOf } from '../imports/modules.js';
import { MANIFEST_NAMES, type Manifest, readManifest } from './manifest.js';
import { nameOf } from './requirements.js';

/** The projects of one commit that a suite needs. */
export interface Layout {
  tree: Tree;
  /** The one that holds the tests comes first. */
  members: [Manifest, ...Manifest[]];
  /** The folders to put on the path. */
  roots: string[];
  /** The names of all projects in the commit. */
  siblingNames: string[];
}

const NOT_THE_PRODUCT =
  /(?:^|\/)(?:docs?|examples?|build|dist|_?vendor(?:ed)?|third[-_]party|site-packages|node_modules|\.[^/]+)\//;

/** Every project in the tree, the one that holds `file` first. */
export async function projectsIn(tree: Tree, file: string, isTestSide: TestSide): Promise<Layout['members']> {
  const manifests = tree.paths.filter((path) => MANIFEST_NAMES.includes(posix.basename(path)));
  // A setup.py inside a package is an ordinary module.
  const dirs = manifests
    .filter((path) => !isTestSide(path))
    .map((path) => posix.dirname(path))
    .filter((dir) => dir === '.' || !tree.has(`${dir}/__init__.py`));
  const home = foldersAbove(file).find((folder) => dirs.includes(folder)) ?? '.';
  const others = [...new Set(dirs)].filter((dir) => dir !== home && !NOT_THE_PRODUCT.test(`${dir}/`));
  return Promise.all([readManifest(tree, home), ...others.map((dir) => readManifest(tree, dir))]);
}

export function rootsOf(tree: Tree, { dir, sourceFolders }: Manifest): string[] {
  const folders = [...sourceFolders, 'src', 'lib'].map((folder) => posix.join(dir, folder, '.'));
  const holdsModules = (folder: string): boolean =>
    !tree.has(posix.join(folder, '__init__.py')) &&
    tree.paths.some((path) => path.endsWith('.py') && isWithin(path, folder));
  return [...new Set([...folders.filter(holdsModules), dir])];
}

/** `modules` are the project's own top-level modules at the fix. They are found wherever they are here. */
export function layoutOf(
  tree: Tree,
  projects: Layout['members'],
  modules: readonly string[],
  isTestSide: TestSide,
): Layout {
  const [home] = projects;
  const rootsBy = new Map(projects.map((project) => [project, rootsOf(tree, project)]));
  const members = new Set([home]);
  const strayRoots: string[] = [];
  for (const module of modules) {
    const owner = projects.find((project) => fileOfModule(tree, rootsBy.get(project) ?? [], module));
    if (owner) members.add(owner);
    else strayRoots.push(...rootsHolding(tree, module, isTestSide));
  }
  for (const member of members) {
    const needed = member.runtime.map(nameOf);
    for (const project of projects) if (needed.includes(nameOf(project.name ?? ''))) members.add(project);
  }
  const roots = [...members].flatMap((member) => rootsBy.get(member) ?? []);
  return {
    tree,
    members: [...members] as Layout['members'],
    roots: [...new Set([...roots, ...strayRoots])],
    siblingNames: projects.map(({ name }) => nameOf(name ?? '')),
  };
}

/** Finds a package in a folder that no manifest names. It gives up when two packages share the name. */
function rootsHolding(tree: Tree, module: string, isTestSide: TestSide): string[] {
  const ending = `/${module.replaceAll('.', '/')}/__init__.py`;
  const roots = tree.paths
    .filter((path) => path.endsWith(ending) && !isTestSide(path) && !NOT_THE_PRODUCT.test(path))
    .filter((path) => packageRootOf(tree, path) === posix.dirname(posix.dirname(path)))
    .map((path) => path.slice(0, -ending.length));
  return roots.length === 1 ? roots : [];
}
