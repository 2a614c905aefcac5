import { posix } from 'node:path';
import type { Tree } from '../../../model/tree.js';
import { readIni } from './config-files.js';
import type { Declared } from './declared.js';
import { pipfileRequirements } from './lockfile.js';
import { readPyproject } from './pyproject.js';
import { type Requirement, readRequirements, requirementsIn } from './requirements.js';
import { readSetupCfg, readSetupPy } from './setuptools.js';

/** All that the files in a project's folder declare. */
export interface Manifest extends Declared {
  dir: string;
  /** The files that its dependencies are read from. */
  files: string[];
  /** Whether its code is incomplete until its build backend has run. */
  needsBuild: boolean;
}

export const MANIFEST_NAMES: readonly string[] = ['pyproject.toml', 'setup.cfg', 'setup.py'];

const REQUIREMENTS_FILE = /^(?:tests?\/)?(?:[\w.-]*requirements[\w.-]*|requirements\/[\w.-]+)\.(?:txt|in)$/;
const FOR_RUNTIME = /^requirements(?:\/(?:base|main|common|prod\w*|runtime))?\.(?:txt|in)$/;
const GENERATES_CODE = /\b(?:write_to|version[-_]file)\b|maturin|mesonpy|scikit[-_]build|\bpytest11\b/;

export async function readManifest(tree: Tree, dir: string): Promise<Manifest> {
  const read = (name: string): string | undefined => tree.read(posix.join(dir, name));
  const readFile = (name: string): Requirement[] => readRequirements(tree, posix.join(dir, name));
  const parts = [
    readPyproject(read('pyproject.toml'), readFile),
    readSetupCfg(read('setup.cfg'), readFile),
    await readSetupPy(read('setup.py'), readFile),
  ];
  const first = (key: 'name' | 'version' | 'python'): string | undefined =>
    parts.map((part) => part[key]).find(Boolean);
  const prefix = dir === '.' ? '' : `${dir}/`;
  const lists = tree.paths
    .filter((path) => path.startsWith(prefix))
    .map((path) => path.slice(prefix.length))
    .filter((path) => REQUIREMENTS_FILE.test(path));
  const declared = parts.flatMap((part) => part.runtime);
  const runtime = declared.length > 0 ? declared : pipfileRequirements(read('Pipfile.lock'), 'default');
  // A library that declares no dependencies has none: its requirements.txt lists its tools.
  const isComplete =
    runtime.length > 0 || /^dependencies\s*=|^\[tool\.poetry\./m.test(read('pyproject.toml') ?? '');
  const runtimeLists = isComplete ? [] : lists.filter((path) => FOR_RUNTIME.test(path));
  const tox = readIni(read('tox.ini')).testenv?.deps ?? '';
  return {
    dir,
    name: first('name'),
    version: first('version'),
    python: first('python'),
    runtime: [...runtime, ...runtimeLists.flatMap(readFile)],
    extras: Object.assign({}, ...parts.map((part) => part.extras)),
    development: [
      ...parts.flatMap((part) => part.development),
      ...lists.flatMap(readFile),
      ...requirementsIn(tox),
      ...pipfileRequirements(read('Pipfile.lock'), 'develop'),
    ],
    groups: Object.assign({}, ...parts.map((part) => part.groups)),
    scripts: Object.assign({}, ...parts.map((part) => part.scripts)),
    sourceFolders: parts.flatMap((part) => part.sourceFolders),
    files: [...MANIFEST_NAMES, ...runtimeLists].map((name) => posix.join(dir, name)),
    needsBuild: MANIFEST_NAMES.some((name) => GENERATES_CODE.test(read(name) ?? '')),
  };
}
