import { posix } from 'node:path';
import semver from 'semver';
import { parse as parseYaml } from 'yaml';
import { parseLeniently, tableAt } from '../../../model/lenient.js';
import type { Tree } from '../../../model/tree.js';
import type { Layout, Package } from './packages.js';

export type ManagerName = 'npm' | 'pnpm' | 'yarn';

export interface Lockfile {
  manager: ManagerName;
  path: string;
  text: string;
}

const LOCKFILES: readonly [name: string, manager: ManagerName][] = [
  ['pnpm-lock.yaml', 'pnpm'],
  ['npm-shrinkwrap.json', 'npm'],
  ['package-lock.json', 'npm'],
  ['yarn.lock', 'yarn'],
];

export function declaredManager({ manifest }: Package): { name: ManagerName; version: string } | undefined {
  const match = /^(npm|pnpm|yarn)@(\d+\.\d+\.\d+)/.exec(String(manifest.packageManager ?? ''));
  return match ? { name: match[1] as ManagerName, version: match[2] as string } : undefined;
}

export function lockfileOf(tree: Tree, { root }: Layout): Lockfile | undefined {
  const present = LOCKFILES.flatMap(([name, manager]) => {
    const path = posix.join(root.dir, name);
    const text = tree.read(path);
    return text === undefined
      ? []
      : [{ manager, path, text: manager === 'pnpm' ? lastDocument(text) : text }];
  });
  return present.find(({ manager }) => manager === declaredManager(root)?.name) ?? present[0];
}

/** pnpm 11 and later may put a YAML document about pnpm itself before the one that locks the project. */
function lastDocument(text: string): string {
  return text.split(/^---\r?\n/m).at(-1) ?? '';
}

/** Looks up the version at which a lockfile holds a package's direct dependency. `dir` is relative to it. */
export type VersionLookup = (dir: string, name: string, range: string) => string | undefined;

export function lockedVersions(lockfile: Lockfile | undefined): VersionLookup {
  if (!lockfile) return () => undefined;
  const lookUp = { npm: npmVersions, pnpm: pnpmVersions, yarn: yarnVersions }[lockfile.manager](
    lockfile.text,
  );
  return (dir, name, range) => {
    const version = semver.valid(lookUp(dir, name, range)?.replace(/[(_].*/, ''));
    // A lockfile that has fallen behind the manifest is overruled by it.
    const fits = version && (range.startsWith('catalog:') || semver.satisfies(version, range));
    return fits ? version : undefined;
  };
}

/** The locked packages that come from a git host or another address outside the registry. */
export function nonRegistryPackages({ manager, text }: Lockfile): string[] {
  if (manager !== 'npm') {
    const descriptors = text.matchAll(/^\s*["']?((?:@[\w.-]+\/)?[\w.-]+)@(?:https?:|git[+:@]|github:)/gm);
    return [...new Set([...descriptors].map(([, name = '']) => name))];
  }
  const entries = Object.entries(tableAt(parseLeniently(text, JSON.parse).packages));
  return entries
    .filter(([, entry]) => /^(?:git|https?:(?!.*\/-\/))/.test(String(tableAt(entry).resolved)))
    .map(([path]) => path.replace(/^.*node_modules\//, ''));
}

function npmVersions(text: string): VersionLookup {
  const lock = parseLeniently(text, JSON.parse);
  return (dir, name) => {
    const packages = tableAt(lock.packages);
    const own = packages[posix.join(dir, 'node_modules', name)];
    return versionIn(own ?? packages[`node_modules/${name}`] ?? tableAt(lock.dependencies)[name]);
  };
}

function pnpmVersions(text: string): VersionLookup {
  // Only the importers are needed, and the rest can run to megabytes.
  const lock = parseLeniently(text.split(/^packages:/m, 1)[0], parseYaml);
  return (dir, name) => {
    const importer = tableAt(tableAt(lock.importers)[dir] ?? lock);
    return versionIn(tableAt(importer.devDependencies)[name] ?? tableAt(importer.dependencies)[name]);
  };
}

function yarnVersions(text: string): VersionLookup {
  // Yarn's own parser is far slower than this, and rejects a whole file for one stray conflict marker.
  const versions = new Map<string, string>();
  for (const [, descriptors = '', version = ''] of text.matchAll(
    /^(\S.*):\r?\n {2}version:? "?([^"\s]+)/gm,
  )) {
    for (const descriptor of descriptors.replaceAll('"', '').split(', ')) versions.set(descriptor, version);
  }
  return (_dir, name, range) => versions.get(`${name}@${range}`) ?? versions.get(`${name}@npm:${range}`);
}

function versionIn(entry: unknown): string | undefined {
  const version = typeof entry === 'string' ? entry : tableAt(entry).version;
  return typeof version === 'string' ? version : undefined;
}
