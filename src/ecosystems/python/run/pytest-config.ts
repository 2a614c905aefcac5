import { posix } from 'node:path';
import { foldersAbove } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import type { Snapshot } from '../../ecosystem.js';
import { withoutHooks } from '../adapt/slice.js';
import { conftestsOf } from '../imports/closure.js';
import type { Strategy, Variant } from '../strategy.js';
import { parsePython } from '../syntax.js';

export interface PytestConfig {
  /** The file to give to pytest, relative to the snapshot. */
  path: string;
  text: string;
  edits: Record<string, string | null>;
  alterations: string[];
}

// Pytest's configuration files in order of precedence, each with the section that it must hold.
const FILES: readonly [string, RegExp][] = [
  ['pytest.toml', /^/],
  ['pytest.ini', /^/],
  ['.pytest.ini', /^/],
  ['pyproject.toml', /^\[tool\.pytest\b/m],
  ['tox.ini', /^\[pytest\]/m],
  ['setup.cfg', /^\[tool:pytest\]/m],
];
const STEM = '.firstfail-pytest';

export function findPytestConfig(tree: Tree, file: string): string | undefined {
  return foldersAbove(file)
    .flatMap((folder) => FILES.map(([name, mark]) => ({ path: posix.join(folder, name), mark })))
    .find(({ path, mark }) => tree.has(path) && mark.test(tree.read(path) ?? ''))?.path;
}

export async function pytestConfigOf(
  { files, fix }: Strategy,
  snapshot: Snapshot,
  kind: Variant['config'],
): Promise<PytestConfig> {
  const conftests = conftestsOf(snapshot.tree, files);
  const copied = copyOf(
    kind === 'own' ? snapshot.tree : kind === 'fix' ? fix.tree : undefined,
    files[0] ?? '',
  );
  const edits: PytestConfig['edits'] = { [copied.path]: copied.text };
  for (const path of conftests) {
    const original = kind === 'own' ? await snapshot.original(path) : undefined;
    if (kind === 'own' && original !== snapshot.tree.read(path)) edits[path] = original ?? null;
    if (kind === 'fixtures')
      edits[path] = withoutHooks(await parsePython(path, snapshot.tree.read(path) ?? ''));
    if (kind === 'minimal' || (kind !== 'own' && !fix.tree.has(path))) edits[path] = null;
  }
  const alterations = {
    fix: [],
    own: ["Used the commit's own conftests and pytest configuration."],
    fixtures: [
      'Ran pytest with no configuration, and without the hooks and automatic fixtures of its conftests.',
    ],
    minimal: ['Ran pytest with no conftest and no configuration.'],
  };
  return { ...copied, edits, alterations: alterations[kind] };
}

/** The copy lies beside the original, because its paths are relative. The commit's own file stays for its build. */
function copyOf(tree: Tree | undefined, file: string): Pick<PytestConfig, 'path' | 'text'> {
  const path = tree && findPytestConfig(tree, file);
  if (!path) return { path: `${STEM}.ini`, text: '[pytest]\n' };
  const text = tree.read(path) ?? '';
  return {
    path: posix.join(posix.dirname(path), STEM + posix.extname(path)),
    text: path.endsWith('pytest.toml') ? text.replace(/^\[pytest\]/m, '[tool.pytest]') : text,
  };
}

export function pytestArguments({ toolset }: Strategy, { path, text }: PytestConfig, root: string): string[] {
  // Most of addopts is for plugins that are not installed. These two decide how files load.
  const loading =
    text.match(/--import-mode[= ]\w+|--ds[= ][\w.]+/g)?.map((flag) => flag.replace(' ', '=')) ?? [];
  return [
    ...['-c', posix.join(root, path), '--rootdir', posix.join(root, posix.dirname(path))],
    ...['--confcutdir', root, '-o', `cache_dir=${posix.join(root, '../pytest-cache')}`],
    ...(toolset === 'full' ? ['-m', ''] : ['-o', 'addopts=', '-o', 'required_plugins=', ...loading]),
    // Without -vv, pytest shortens the values by which failures are told apart.
    ...['-vv', '--tb=short', '--color=no', '-o', 'minversion=0'],
  ];
}
