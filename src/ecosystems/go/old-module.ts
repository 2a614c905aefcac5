import { posix } from 'node:path';
import { commonest } from '../../model/collections.js';
import { isWithin, nearestFolderWith } from '../../model/paths.js';
import { listSome } from '../../model/text.js';
import type { Tree } from '../../model/tree.js';
import { type GoModule, importPathsIn, moduleAround } from './packages.js';
import { GO_SOURCE } from './toolchain/go-source.js';

/** The module that holds the tested package in a snapshot, with the edits that the fix's tests need. */
export interface OldModule extends GoModule {
  edits: Record<string, string>;
  alterations: string[];
  flags: string[];
  env: Record<string, string>;
}

// What the go command assumes when go.mod does not say.
const DEFAULT_MINOR = 16;

export function minorVersionOf({ manifest }: GoModule): number {
  return GO_SOURCE.required(manifest) ?? DEFAULT_MINOR;
}

/** `imports` lists what the tests import from outside the project. */
export function oldModule(
  tree: Tree,
  folder: string,
  fix: Tree,
  atFix: GoModule,
  imports: string[],
): OldModule {
  const own = moduleAround(tree, folder);
  const module = own ?? inventModule(tree, folder, atFix);
  const present = [module.path, ...requirementsOf(module).map(([path]) => path)];
  const wanted = imports.filter((imported) => !present.some((path) => isWithin(imported, path)));
  const borrowed = requirementsOf(atFix).filter(([path]) =>
    own ? wanted.some((imported) => isWithin(imported, path)) : !isWithin(path, module.path),
  );
  const inWorkspace = isInWorkspace(tree, module);
  const file = (name: string): string => posix.join(module.folder, name);
  const isVendored = own !== undefined && borrowed.length === 0 && tree.has(file('vendor/modules.txt'));
  const sums = [tree.read(file('go.sum')), fix.read(posix.join(atFix.folder, 'go.sum'))];
  const edits = {
    [file('go.mod')]: module.manifest + borrowed.map((pair) => `\nrequire ${pair.join(' ')}\n`).join(''),
    [file('go.sum')]: sums.join('\n'),
  };
  return {
    ...module,
    edits: own && borrowed.length === 0 ? {} : edits,
    alterations: [
      ...(own ? [] : [`Wrote a go.mod for ${module.path}, as the commit has none.`]),
      ...(borrowed.length > 0
        ? [`Required the fix's version of ${listSome(borrowed.map(([path]) => path))}.`]
        : []),
    ],
    // An old go.mod or go.sum is often incomplete by today's rules.
    flags: inWorkspace || isVendored ? [] : ['-mod=mod'],
    env: { GO111MODULE: 'on', ...(inWorkspace ? {} : { GOWORK: 'off' }) },
  };
}

/** The go command refuses a module that lies below a go.work but is not listed there, as examples often are. */
function isInWorkspace(tree: Tree, { folder }: GoModule): boolean {
  const top = nearestFolderWith(tree, folder, 'go.work');
  if (top === undefined) return false;
  const text = tree.read(posix.join(top, 'go.work'))?.replace(/\/\/.*/g, '') ?? '';
  const uses = [...text.matchAll(/^use\s*(?:\(([^)]*)\)|(.*))/gm)].flatMap(
    ([, block, line]) => (block ?? line)?.match(/[^\s"]+/g) ?? [],
  );
  return uses.some((used) => posix.relative(posix.join(top, used), folder) === '');
}

function requirementsOf({ manifest }: GoModule): [path: string, version: string][] {
  const blocks = manifest.match(/^require\s*(?:\([^)]*\)|.*)/gm) ?? [];
  return [...blocks.join('\n').matchAll(/"?([^\s"(]+)"?[ \t]+(v\d\S*)/g)].map(
    ([, path = '', version = '']) => [path, version],
  );
}

/** Before modules, a project's path shows only in how its packages import each other. */
function inventModule(tree: Tree, packageFolder: string, atFix: GoModule): GoModule {
  const files = tree.paths.filter(
    (path) => path.endsWith('.go') && !/(?:^|\/)vendor\/|_test\.go$/.test(path),
  );
  const folders = new Set(files.map((path) => posix.dirname(path)));
  const unversioned = atFix.path.replace(/\/v\d+$/, '');
  const imports = files
    .flatMap((path) => importPathsIn(tree.read(path) ?? ''))
    .filter((imported) => /^\w[\w-]*\./.test(imported));
  const roots = imports.flatMap((imported) => {
    const parts = imported.split('/');
    const cuts = parts.map(
      (_, index) => [parts.slice(0, index + 1).join('/'), parts.slice(index + 1).join('/') || '.'] as const,
    );
    return cuts.flatMap(([root, rest]) =>
      folders.has(rest) && posix.basename(root) === posix.basename(unversioned) ? [root] : [],
    );
  });
  const path = commonest(roots) ?? unversioned;
  const folder =
    `${packageFolder}/`.startsWith(`${atFix.folder}/`) && roots.length === 0 ? atFix.folder : '.';
  return { folder, path, manifest: `module ${path}\n\ngo 1.${DEFAULT_MINOR}\n` };
}
