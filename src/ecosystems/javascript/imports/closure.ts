import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { tableAt } from '../../../model/lenient.js';
import type { Tree } from '../../../model/tree.js';
import { type Layout, type Package, packageNameOf, readPackage } from '../manifest/packages.js';
import { importsOf, SCRIPT_FILE } from './imports.js';

/** What a set of files imports, at any depth. */
export interface Closure {
  /** The project's files, nearest first, the starting ones included. */
  files: string[];
  /** Each package or built-in module, with the files that import it. */
  packages: Map<string, string[]>;
  /** Imported paths that do not exist, as build outputs do not before the build. */
  absent: string[];
  /** Missing entry points of packages that are imported by name. A runner may map these to their source. */
  absentEntries: string[];
}

const MAX_FILES = 2000;
const EXTENSIONS: readonly string[] = ['.js', '.ts', '.tsx', '.jsx', '.cjs', '.mjs', '.cts', '.mts', '.json'];
const STANDARD_CONDITIONS: readonly string[] = ['node', 'require', 'import', 'default'];

export function closureOf(tree: Tree, layout: Layout, starts: readonly string[]): Closure {
  const files = new Set(starts);
  const closure: Closure = { files: [], packages: new Map(), absent: [], absentEntries: [] };
  const follow = (targets: readonly string[], absent: string[]): void => {
    const found = targets.flatMap((target) => resolveFile(tree, target) ?? []);
    for (const path of found) if (files.size < MAX_FILES) files.add(path);
    if (found.length === 0) absent.push(...targets.slice(0, 1));
  };
  for (const file of files) {
    for (const specifier of SCRIPT_FILE.test(file) ? importsOf(file, tree.read(file) ?? '') : []) {
      if (specifier.startsWith('.')) {
        const path = posix.join(posix.dirname(file), specifier).replace(/\/$/, '');
        const folder = tree.has(posix.join(path, 'package.json')) ? readPackage(tree, path) : undefined;
        follow(folder ? [mainOf(folder)] : [path], closure.absent);
        continue;
      }
      const name = isBuiltin(specifier) ? specifier : packageNameOf(specifier);
      closure.packages.set(name, [...(closure.packages.get(name) ?? []), file]);
      const own = layout.packages.find((candidate) => candidate.name === name);
      if (!own) continue;
      const subpath = `.${specifier.slice(name.length)}`;
      follow(entriesOf(own, subpath, STANDARD_CONDITIONS), closure.absentEntries);
      follow(entriesOf(own, subpath, sourceConditions([own])), []);
    }
  }
  return { ...closure, files: [...files] };
}

export function resolveFile(tree: Tree, path: string): string | undefined {
  const compiledFrom = /\.[cm]?jsx?$/.test(path)
    ? [path.replace(/js(x?)$/, 'ts$1'), path.replace(/js$/, 'tsx')]
    : [];
  const completions = EXTENSIONS.flatMap((extension) => [
    path + extension,
    posix.join(path, `index${extension}`),
  ]);
  return [path, ...compiledFrom, ...completions].find((candidate) => tree.has(candidate));
}

/** Export conditions of a project's own that lead to its TypeScript source rather than a build. */
export function sourceConditions(packages: readonly Package[]): string[] {
  const within = (value: unknown): string[] =>
    Object.entries(tableAt(value)).flatMap(([key, target]) => {
      if (typeof target !== 'string') return within(target);
      const isOwn = !key.startsWith('.') && key !== 'types' && !STANDARD_CONDITIONS.includes(key);
      return isOwn && /(?<!\.d)\.[cm]?tsx?$/.test(target) ? [key] : [];
    });
  return [...new Set(packages.flatMap(({ manifest }) => within(manifest.exports)))];
}

function mainOf({ dir, manifest }: Package): string {
  return posix.join(dir, typeof manifest.main === 'string' ? manifest.main : 'index.js');
}

function entriesOf(own: Package, subpath: string, conditions: readonly string[]): string[] {
  const { exports } = own.manifest;
  if (exports === undefined) return [subpath === '.' ? mainOf(own) : posix.join(own.dir, subpath)];
  const bySubpath = Object.keys(tableAt(exports)).some((key) => key.startsWith('.'));
  const targetsIn = (value: unknown): string[] =>
    typeof value === 'string'
      ? [value]
      : Object.entries(tableAt(value)).flatMap(([key, inner]) =>
          conditions.includes(key) ? targetsIn(inner) : [],
        );
  return Object.entries(bySubpath ? tableAt(exports) : { '.': exports }).flatMap(([key, value]) => {
    const [prefix = '', suffix] = key.split('*');
    if (suffix === undefined ? key !== subpath : !(subpath.startsWith(prefix) && subpath.endsWith(suffix)))
      return [];
    const matched = subpath.slice(prefix.length, subpath.length - (suffix ?? '').length);
    return targetsIn(value).map((target) => posix.join(own.dir, target.replaceAll('*', matched)));
  });
}
