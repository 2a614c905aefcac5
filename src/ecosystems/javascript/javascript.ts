import { posix } from 'node:path';
import { hasTestName } from '../../transplant/test-side.js';
import type { Ecosystem, Harness, Project, Suite } from '../ecosystem.js';
import { buildOf } from './build.js';
import { SCRIPT_FILE, TYPESCRIPT_FILE } from './imports.js';
import { lockfileOf, nonRegistryPackages } from './lockfile.js';
import { npmTools, registrySettings } from './package-managers.js';
import { type Dependencies, workspaceClosure } from './packages.js';
import { configClosure, type Reading, readProject, runnerText } from './reading.js';
import { type Approach, recipesFor } from './recipes.js';
import type { FixRunner } from './runner-config.js';
import { declaredRunner, importedRunner, setupOf } from './runner-setup.js';
import { isFromRegistry, pinnedVersions, toolsNamedIn } from './toolbox.js';

const DECLARES_TESTS =
  /(?:^|[\s;({=])(?:describe|it|test|suite|specify|tape)(?:\.\w+)*\s*[(`]|['"](?:tape|ava|node:test)['"]/;
const SUPPORT_FOLDER = /(?:^|\/)(?:_*fixtures?_*|__mocks__|testdata|node_modules)\//;
const TYPESCRIPT_LOADER =
  /ts-node|esbuild-register|@swc-node|babel.register|ts-mocha|strip-types|rewritePaths|\btsx\b|tsimp/;

export const javascript: Ecosystem = {
  isTestFile(path, { fix, isTestSide }) {
    if (!SCRIPT_FILE.test(path) || !isTestSide(path) || SUPPORT_FOLDER.test(path)) return false;
    const text = fix.read(path) ?? '';
    return (
      hasTestName(path) ||
      DECLARES_TESTS.test(text) ||
      isStartedByScript(path, fix.read('package.json') ?? '')
    );
  },

  async suites(files, project) {
    const groups = new Map<string, string[]>();
    for (const file of files) {
      const fix = runnerAtFix([file], project);
      const key = JSON.stringify([fix?.setup.runner.name, fix?.setup.flags, fix?.reading.layout.tested.dir]);
      groups.set(key, [...(groups.get(key) ?? []), file]);
    }
    const nodes = await project.toolchains('node');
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
  const reading = readProject(project.fix, files);
  const imported = importedRunner(reading.tree, file, reading.closure);
  const runner = imported ?? declaredRunner(reading.layout, file);
  if (!runner) return undefined;
  const setup = setupOf(runner, reading.tree, reading.layout, file);
  return { reading, setup, isImported: imported !== undefined, isTestSide: project.isTestSide };
}

function suiteOf(files: string[], project: Project): Suite {
  const fix = runnerAtFix(files, project);
  if (!fix) return { files, imported: [], harnesses: [] };
  const { reading, setup } = fix;
  const { tree, layout, closure } = reading;
  const members = [layout.root, ...workspaceClosure(layout, [...closure.packages.keys()])];
  const configured = runnerText(setup, reading);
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
  const choices: Pick<Approach, 'toolbox' | 'build' | 'install'>[] = [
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
  const approaches = (
    project.overrides.install ? choices.map((choice) => ({ ...choice, toolbox: {} })) : choices
  ).map(
    (choice): Approach => ({
      ...choice,
      files,
      fix,
      toolsDate: project.toolsDate,
      readAtBase: project.readAtBase,
      toolchains: project.toolchains,
      needsLoader,
      overrides: project.overrides,
    }),
  );
  const distinct = new Map(
    approaches
      .map(
        (one) =>
          [JSON.stringify([one.toolbox, one.install, build.commands.length && one.build]), one] as const,
      )
      .reverse(),
  );
  return {
    files,
    imported: closure.files,
    harnesses: approaches
      .filter((one) => [...distinct.values()].includes(one))
      .map((one) => harnessOf(one, reading, project)),
  };
}

function importedByTests({ reading, setup, isTestSide }: FixRunner): string[] {
  const imports = [...reading.closure.packages, ...configClosure(setup, reading).packages];
  return imports.filter(([, importers]) => importers.some(isTestSide)).map(([name]) => name);
}

function harnessOf(approach: Approach, { tree, layout }: Reading, project: Project): Harness {
  const lockfile = lockfileOf(tree, layout);
  // Few tests need them, and a registry mirror cannot serve them. The full install leaves nothing out.
  const indirect = lockfile && approach.install === 'runtime' ? nonRegistryPackages(lockfile) : [];
  const toolbox = npmTools(approach.toolbox, {
    asOf: project.toolsDate,
    files: registrySettings(tree, layout),
    leftOut: indirect.filter((name) => !(name in approach.toolbox)),
  });
  return {
    ...(Object.keys(approach.toolbox).length > 0 ? { toolbox } : {}),
    exitCodeOnly: false,
    recipes: (snapshot, firstVariant) => recipesFor(approach, snapshot, firstVariant),
  };
}
