import { posix } from 'node:path';
import { foldersAbove } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import { moduleOfFile, packageRootOf } from '../imports/modules.js';

/** How a project gives Django its settings for the tests. It has one of the two at least. */
export interface DjangoSetup {
  /** `root` is the folder that must be on the path to import `module`. */
  settings: { module: string; file: string; root: string } | undefined;
  /** A script such as `runtests.py` or `manage.py` that starts Django's runner. */
  script: string | undefined;
}

const SCRIPTS = ['runtests.py', 'run_tests.py', 'load_tests.py', 'manage.py'];
const CONFIGS = ['pytest.ini', 'pyproject.toml', 'tox.ini', 'setup.cfg', 'noxfile.py', 'Makefile'];
const STARTS_RUNNER = /execute_from_command_line|call_command|get_runner|DiscoverRunner|ManagementUtility/;
const NAMES_SETTINGS = /(?:DJANGO_SETTINGS_MODULE['"\]]*\s*[=,:]|--(?:ds|settings)[= ])\s*['"]?([\w.]+)/g;
const SETTINGS_FILE = /(?:^|\/)(?:tests?_settings|settings_tests?|settings(?:\/\w+)?)\.py$/;

/** `hints` are the project's test commands as text. They count most, then its scripts and settings files. */
export function findDjangoSetup(
  tree: Tree,
  file: string,
  hints: readonly string[] = [],
): DjangoSetup | undefined {
  const read = (path: string): string => tree.read(path) ?? '';
  const above = foldersAbove(file);
  const near = (names: string[], folders: string[]): string[] =>
    names.flatMap((name) => folders.map((folder) => posix.join(folder, name)));
  const script = near(SCRIPTS, above).find((path) => STARTS_RUNNER.test(read(path)));
  const isManage = script?.endsWith('manage.py') ?? false;
  const [scriptText, configs] = [script ? read(script) : '', near(CONFIGS, above).map(read)];
  // manage.py names the settings of the running site, which a test command may replace.
  const texts = [...hints, ...(isManage ? [...configs, scriptText] : [scriptText, ...configs])];
  const named = texts.flatMap((text) => [...text.matchAll(NAMES_SETTINGS)].map(([, module = '']) => module));
  const settings =
    named.map((module) => settingsNamed(tree, module, file)).find(Boolean) ??
    (script ? undefined : unnamedSettings(tree, file));
  return settings || script ? { settings, script } : undefined;
}

/** The modules that a settings file names in strings, such as its apps. */
export function modulesInSettings(text: string): string[] {
  return /\b\w+_APPS\b/.test(text) ? (text.match(/(?<=['"])[a-z]\w*(?=[\w.]*['"])/g) ?? []) : [];
}

function settingsNamed(tree: Tree, module: string, near: string): DjangoSetup['settings'] {
  const stem = `/${module.replaceAll('.', '/')}`;
  const found = [`${stem}/__init__.py`, `${stem}.py`].flatMap((ending) =>
    tree.paths
      .filter((path) => `/${path}`.endsWith(ending))
      .map((file) => ({ module, file, root: file.slice(0, -ending.length) || '.' })),
  );
  return foldersAbove(near).flatMap((folder) => found.filter(({ root }) => root === folder))[0] ?? found[0];
}

/** Nothing names the settings, but the tests have such a file beside them. */
function unnamedSettings(tree: Tree, near: string): DjangoSetup['settings'] {
  const candidates = tree.paths.filter(
    (path) =>
      SETTINGS_FILE.test(path) && /test/.test(path) && /^INSTALLED_APPS\b/m.test(tree.read(path) ?? ''),
  );
  const [file] = foldersAbove(near).flatMap((folder) =>
    candidates.filter((path) => folder === '.' || path.startsWith(`${folder}/`)),
  );
  const root = packageRootOf(tree, file ?? '');
  const module = file && moduleOfFile([root], file);
  return file && module ? { module, file, root } : undefined;
}
