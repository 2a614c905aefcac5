import { posix } from 'node:path';
import { escapeRegExp } from '../../../model/text.js';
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

export function placeOf(tree: Tree, crate: Crate, file: string): Place {
  const steps: Step[] = [];
  let root = file;
  while (targetAt(crate, root) === undefined) {
    const step = stepUp(tree, root);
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

export function modulePathOf({ steps }: Place): string[] {
  return steps.map(({ name }) => name);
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

function stepUp(tree: Tree, file: string): Step | undefined {
  const stem = file.replace(/(?:\/mod)?\.rs$/, '');
  const [folder, name] = [posix.dirname(stem), posix.basename(stem)];
  const declaration = new RegExp(
    `((?:#\\[.*\\]\\s*)*)(?:pub(?:\\(.*\\))? )?\\bmod (?:r#)?${escapeRegExp(name)};`,
  );
  const declaredIn = (parent: string): Step[] => {
    const found = parent === file ? null : declaration.exec(tree.read(parent) ?? '');
    return found ? [{ name, parent, attributes: found[1] ?? '' }] : [];
  };
  const usual = [`${folder}.rs`, ...['mod.rs', 'lib.rs', 'main.rs'].map((base) => posix.join(folder, base))];
  const siblings = (): string[] =>
    tree.paths.filter((path) => path.endsWith('.rs') && posix.dirname(path) === folder);
  return usual.flatMap(declaredIn)[0] ?? siblings().flatMap(declaredIn)[0];
}
