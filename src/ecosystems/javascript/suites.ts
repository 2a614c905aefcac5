import { posix } from 'node:path';
import { groupBy } from '../../model/collections.js';
import type { Ecosystem, Harness, Project, Suite } from '../ecosystem.js';
import { SCRIPT_FILE, TYPESCRIPT_FILE } from './imports/imports.js';
import { buildOf } from './install/build.js';
import { findNodes } from './install/find-nodes.js';
import { npmTools, registrySettings } from './install/package-managers.js';
import { isFromRegistry, pinnedVersions, toolsNamedIn } from './install/toolbox.js';
import { lockfileOf, nonRegistryPackages } from './manifest/lockfile.js';
import { type Dependencies, workspaceClosure } from './manifest/packages.js';
import { recipesFor } from './recipes.js';
import { configClosure, readProject, runnerText } from './run/project-view.js';
import type { FixRunner } from './run/runner-config.js';
import { declaredRunner, importedRunner, setupOf } from './run/runner-setup.js';
import type { Strategy } from './strategy.js';

const DECLARES_TESTS =
  /(?:^|[\s;({=])(?:describe|it|test|suite|specify|tape)(?:\.\w+)*\s*[(`]|['"](?:tape|ava|node:test)['"]/;
const SUPPORT_FOLDER = /(?:^|\/)(?:_*fixtures?_*|__mocks__|testdata|node_modules)\//;
const TYPESCRIPT_LOADER =
  /ts-node|esbuild-register|@swc-node|babel.register|ts-mocha|strip-types|rewritePaths|\btsx\b|tsimp/;

export const javascriptEcosystem: Ecosystem = {
  isTestFile(path, { fix, isTestSide, hasTestName }) {
    if (!SCRIPT_FILE.test(path) || !isTestSide(path) || SUPPORT_FOLDER.test(path)) return false;
    const text = fix.read(path) ?? '';
    return (
      hasTestName(path) ||
      DECLARES_TESTS.test(text) ||
      isStartedByScript(path, fix.read('package.json') ?? '')
    );
  },

  async suites(files, project) {
    const groups = groupBy(files, (file) => {
      const fix = runnerAtFix([file], project);
      return JSON.stringify([fix?.setup.runner.name, fix?.setup.flags, fix?.view.layout.tested.dir]);
    });
    const nodes = await project.toolchains(findNodes);
    return [...groups.values()].map((group) => ({ ...suiteOf(group, project), conditions: nodes }));
  },
};

function isStartedByScript(path: string, manifestText: string): boolean {
  return manifestText
    .split('\n')
    .some((line) => line.includes(path) && /--test\b/.test(line) && !/--(?:import|require)|-r /.test(line));
}

function runnerAtFix(files: readonly string[], project: Project): FixRunner | undefined {
  const [file = ''] = files;
  const view = readProject(project.fix, files);
  const imported = importedRunner(view.tree, file, view.closure);
  const runner = imported ?? declaredRunner(view.layout, file);
  if (!runner) return undefined;
  const setup = setupOf(runner, view.tree, view.layout, file);
  return { view, setup, isImported: imported !== undefined, isTestSide: project.isTestSide };
}

function suiteOf(files: string[], project: Project): Suite {
  const fix = runnerAtFix(files, project);
  if (!fix) return { files, imported: [], harnesses: [] };
  const { view, setup } = fix;
  const { tree, layout, closure } = view;
  const members = [layout.root, ...workspaceClosure(layout, [...closure.packages.keys()])];
  const configured = runnerText(setup, view);
  const needsLoader =
    !setup.runner.compiles &&
    files.some((file) => TYPESCRIPT_FILE.test(file)) &&
    !TYPESCRIPT_LOADER.test(configured);
  const build = buildOf(tree, layout, closure, 'needed');
  const implicit: Dependencies = {
    ...(setup.runner.package ? { [setup.runner.package]: '*' } : {}),
    ...(needsLoader ? { tsx: '4' } : {}),
    // TypeScript's build plugins need it, and projects often get it only by accident.
    ...(build.commands.length > 0 && tree.has(posix.join(layout.root.dir, 'tsconfig.json'))
      ? { tslib: '2' }
      : {}),
  };
  const toolboxOf = (names: readonly string[]): Dependencies => ({
    ...implicit,
    ...pinnedVersions(tree, layout, [...names, ...Object.keys(implicit)]),
  });

  const forTests = [
    ...importedByTests(fix),
    ...toolsNamedIn(`${configured} ${needsLoader ? 'tsconfig' : ''}`, members),
  ];
  const forBuild = [...forTests, ...toolsNamedIn(build.text, members)];
  const everything = members.flatMap(({ development }) =>
    Object.keys(development).filter(
      (name) => isFromRegistry(development[name] ?? '') || development[name] === 'catalog:',
    ),
  );
  const mustBuild = build.isRequired || project.overrides.build !== undefined;
  const choices: Pick<Strategy, 'toolbox' | 'build' | 'install'>[] = [
    ...(mustBuild
      ? []
      : [{ toolbox: toolboxOf(forTests), build: 'when-required', install: 'runtime' } as const]),
    ...(mustBuild || build.commands.length > 0
      ? [{ toolbox: toolboxOf(forBuild), build: 'always', install: 'runtime' } as const]
      : []),
    { toolbox: toolboxOf([...forBuild, ...everything]), build: 'always', install: 'runtime' },
    { toolbox: toolboxOf(forTests), build: 'always', install: 'full' },
  ];
  // A configured install brings the snapshot's own tools.
  const strategies = (
    project.overrides.install ? choices.map((choice) => ({ ...choice, toolbox: {} })) : choices
  ).map((choice): Strategy => ({ ...choice, files, fix, project, needsLoader }));
  const alike = groupBy(strategies, (one) =>
    JSON.stringify([one.toolbox, one.install, build.commands.length && one.build]),
  );
  const distinct = [...alike.values()].flatMap((group) => group.slice(0, 1));
  return { files, imported: closure.files, harnesses: distinct.map(harnessOf) };
}

function importedByTests({ view, setup, isTestSide }: FixRunner): string[] {
  const imports = [...view.closure.packages, ...configClosure(setup, view).packages];
  return imports.filter(([, importers]) => importers.some(isTestSide)).map(([name]) => name);
}

function harnessOf(strategy: Strategy): Harness {
  const { tree, layout } = strategy.fix.view;
  const lockfile = lockfileOf(tree, layout);
  // Packages from git hosts are left out: few tests need them, and a mirror cannot serve them.
  const indirect = lockfile && strategy.install === 'runtime' ? nonRegistryPackages(lockfile) : [];
  const toolbox = npmTools(strategy.toolbox, {
    asOf: strategy.project.toolsDate,
    files: registrySettings(tree, layout),
    leftOut: indirect.filter((name) => !(name in strategy.toolbox)),
  });
  return {
    ...(Object.keys(strategy.toolbox).length > 0 ? { toolbox } : {}),
    exitCodeOnly: false,
    recipes: (snapshot, firstVariant) => recipesFor(strategy, snapshot, firstVariant),
  };
}
