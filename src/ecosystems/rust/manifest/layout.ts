import { posix } from 'node:path';
import { foldersAbove, isWithin, nearestFolderWith } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import { TEST_ONLY } from '../items.js';
import type { Crate, TargetEntry } from './manifest.js';

/** One step from a module's file up to the file that declares it. */
interface Step {
  name: string;
  parent: string;
  attributes: string;
}

/** Where a file sits in its crate. */
export interface Place {
  /** The file that the compiler starts from. */
  root: string;
  /** From the root down to the file. */
  steps: Step[];
  kind: 'lib' | 'bin' | 'test';
  target: TargetEntry & { name: string };
  /** False for a file that no target of the crate is seen to reach. */
  isDeclared: boolean;
  /** All of the file is compiled for tests only. */
  isTestOnly: boolean;
}

const MODULE = /((?:#\[.*\]\s*)*)(?:pub(?:\(.*\))? )?\bmod (?:r#)?(\w+);/g;
const OF_OTHER_TARGETS = /^(?!src\/)(?:.*\/)?(?:tests|benches|examples)\//;
const AUTOMOD = /\bautomod::dir!\((pub\S* )?"([^"\n]+)"\);/g;

export function placeOf(tree: Tree, crate: Crate, file: string): Place {
  const steps: Step[] = [];
  let root = file;
  while (targetAt(crate, root) === undefined) {
    const step = stepUp(tree, crate, root);
    if (!step || step.parent === file || steps.some(({ parent }) => parent === step.parent)) break;
    steps.unshift(step);
    root = step.parent;
  }
  const { kind, target } = targetAt(crate, root) ?? { kind: 'lib', target: { name: crate.library } };
  const marks = [
    ...steps.map(({ attributes }) => attributes),
    ...(tree.read(file)?.match(/^#!\[.*/gm) ?? []),
  ];
  return {
    root,
    steps,
    kind,
    target,
    isDeclared: targetAt(crate, root) !== undefined,
    isTestOnly: kind === 'test' || marks.some((mark) => TEST_ONLY.test(mark)),
  };
}

/** The files that a crate's library, programs and build script may be made of. */
export function ownSourcesOf(tree: Tree, { folder }: Crate): string[] {
  const isOwn = (path: string): boolean =>
    !OF_OTHER_TARGETS.test(posix.relative(folder, path)) &&
    nearestFolderWith(tree, posix.dirname(path), 'Cargo.toml') === folder;
  return tree.paths.filter((path) => path.endsWith('.rs') && isWithin(path, folder) && isOwn(path));
}

export function modulePathOf({ steps }: Place): string[] {
  return steps.map(({ name }) => name);
}

/** Writes out, on the same line, the modules that `automod::dir!("tests/cases")` stands for. */
export function withModulesListed(tree: Tree, crate: Crate, text: string): string {
  return text.replace(AUTOMOD, (_, visibility: string | undefined, folder: string) =>
    tree.paths
      .filter(
        (path) =>
          path.endsWith('.rs') &&
          posix.relative(posix.join(crate.folder, folder), posix.dirname(path)) === '',
      )
      .map((path) => posix.basename(path, '.rs'))
      .filter((name) => /^(?!(?:mod|lib|main)$)[A-Za-z_]\w*$/.test(name))
      .map((name) => `${visibility ?? ''}mod ${name};`)
      .join(' '),
  );
}

/** The files that `mod name;` in a file may mean. */
export function moduleFiles(file: string, name: string, attributes: string): string[] {
  const folder = posix.dirname(file);
  const given = /#\[path\s*=\s*"([^"]+)"/.exec(attributes)?.[1];
  if (given) return [posix.join(folder, given)];
  return [file.replace(/\.rs$/, ''), folder].flatMap((base) =>
    [`${name}.rs`, `${name}/mod.rs`].map((path) => posix.join(base, path)),
  );
}

function targetAt(
  { folder, manifest, name, library }: Crate,
  file: string,
): Pick<Place, 'kind' | 'target'> | undefined {
  const path = posix.relative(folder, file);
  if (path === posix.normalize(manifest.lib?.path ?? 'src/lib.rs'))
    return { kind: 'lib', target: { name: library } };
  for (const [kind, home] of [
    ['test', 'tests'],
    ['bin', 'src/bin'],
  ] as const) {
    const stem = new RegExp(`^${home}/([^/]+)(?:/main)?\\.rs$`).exec(path)?.[1];
    const implied = kind === 'bin' && path === 'src/main.rs' ? name : stem;
    const listed = manifest[kind]?.find((entry) =>
      entry.path ? posix.normalize(entry.path) === path : entry.name === implied,
    );
    const isFound = kind === 'bin' || manifest.package?.autotests !== false;
    const found = listed?.name ?? (isFound ? implied : undefined);
    if (found !== undefined) return { kind, target: { ...listed, name: found } };
  }
  return undefined;
}

function stepUp(tree: Tree, crate: Crate, file: string): Step | undefined {
  const stem = file.replace(/(?:\/mod)?\.rs$/, '');
  const [folder, name] = [posix.dirname(stem), posix.basename(stem)];
  const declaredIn = (parent: string): Step[] => {
    const text = parent === file ? '' : (tree.read(parent) ?? '');
    if (!text.includes(name) && !text.includes('automod')) return [];
    const declarations = [...withModulesListed(tree, crate, text).matchAll(MODULE)].map(
      ([, attributes = '', declared = '']) => ({ name: declared, parent, attributes }),
    );
    return declarations.filter((step) =>
      hasPath(step) ? moduleFiles(parent, step.name, step.attributes).includes(file) : step.name === name,
    );
  };
  const usual = [`${folder}.rs`, ...['mod.rs', 'lib.rs', 'main.rs'].map((base) => posix.join(folder, base))];
  const declaredWithin = (folders: readonly string[]): Step[] =>
    tree.paths
      .filter((path) => path.endsWith('.rs') && folders.includes(posix.dirname(path)))
      .flatMap(declaredIn);
  const above = foldersAbove(folder).filter((one) => isWithin(one, crate.folder));
  return usual.flatMap(declaredIn)[0] ?? declaredWithin([folder])[0] ?? declaredWithin(above).find(hasPath);
}

function hasPath({ attributes }: Step): boolean {
  return attributes.includes('#[path');
}
