import { posix } from 'node:path';
import { groupBy } from '../../model/collections.js';
import { shorten } from '../../model/text.js';
import type { Ecosystem, Harness, Project, Suite } from '../ecosystem.js';
import { SCRIPT_FILE, TYPESCRIPT_FILE } from './imports/imports.js';
import { usedInProduction } from './imports/shipped.js';
import { buildOf } from './install/build.js';
import { findNodes } from './install/find-nodes.js';
import { npmTools, registrySettings } from './install/package-managers.js';
import { isFromRegistry, pinnedVersions, toolsNamedIn } from './install/toolbox.js';
import { lockfileOf, nonRegistryPackages } from './manifest/lockfile.js';
import {
  type Dependencies,
  type Layout,
  manifestPath,
  packageNameOf,
  workspaceClosure,
} from './manifest/packages.js';
import { recipesFor } from './recipes.js';
import { declaredRunner, importedRunner, isListed } from './run/choose-runner.js';
import { type OwnWay, ownWays } from './run/own-ways.js';
import { configClosure, readProject, runnerText } from './run/project-view.js';
import type { FixRunner } from './run/runner-config.js';
import { commandKey, setupOf, TYPE_TEST } from './run/runner-setup.js';
import { jasmine } from './runners/jasmine.js';
import { reproductionRunner } from './runners/reproduction.js';
import { RUNNERS } from './runners/table.js';
import type { Strategy } from './strategy.js';

const DECLARES_TESTS =
  /(?:^|[\s;({=])(?:describe|it|test|suite|specify|tape)(?:\.\w+)*\s*[(`]|['"](?:tape|ava|uvu|(?:node|bun):test)['"]|(?:from |require\()['"]tap['"]|\bQUnit\.test\(/;
const MISSING_MODULE = /(?:Cannot find (?:module|package|dependency)|Failed to resolve import) ['"]([^'"]+)/;
const OWN_ENVIRONMENT = /(?<=@(?:vitest|jest)-environment )\S+/g;
const SUPPORT_FOLDER = /(?:^|\/)(?:_*fixtures?_*|__mocks__|testdata|node_modules)\//;
const TYPESCRIPT_LOADER =
  /ts-node|esbuild-register|@swc-node|babel.register|ts-mocha|strip-types|rewritePaths|\btsx\b|tsimp/;

export const javascriptEcosystem: Ecosystem = {
  runners: RUNNERS.map(({ name }) => name),
  usedInProduction,

  isTestFile(path, { fix, isTestSide, hasTestName }) {
    if (!SCRIPT_FILE.test(path) || !isTestSide(path) || SUPPORT_FOLDER.test(path)) return false;
    const text = fix.read(path) ?? '';
    // Other tools, such as tsd, give their files the same names.
    if (TYPE_TEST.test(path)) return DECLARES_TESTS.test(text);
    return (
      hasTestName(path) ||
      (DECLARES_TESTS.test(text) && !onlyExportsTests(text)) ||
      isStartedByScript(path, fix.read('package.json') ?? '')
    );
  },

  async suites(files, project) {
    const groups = groupBy(files, (file) => {
      const fix = runnerAtFix([file], project);
      const { runner, flags, checksTypes } = fix?.setup ?? {};
      return JSON.stringify([runner?.name, flags, checksTypes, fix?.view.layout.tested.dir]);
    });
    const nodes = await project.toolchains(findNodes);
    return [...groups.values()].map((group) => suiteOf(group, project, nodes));
  },
};

/** Such a file is a helper or a case, which declares its tests only when another file asks it to. */
function onlyExportsTests(text: string): boolean {
  const runsAtLoad = /^(?:[(!;]|(?:await )?(?:[\w.]+\.)?(?:describe|it|test|suite|specify|tape|t)\b)/m;
  return /^(?:export (?!\{\s*\})|(?:module\.)?exports\b)/m.test(text) && !runsAtLoad.test(text);
}

function isStartedByScript(path: string, manifestText: string): boolean {
  return manifestText
    .split('\n')
    .some((line) => line.includes(path) && /--test\b/.test(line) && !/--(?:import|require)|-r /.test(line));
}

function runnerAtFix(files: readonly string[], project: Project): FixRunner | undefined {
  const [file = ''] = files;
  const view = readProject(project.fix, files);
  const { runner: settings, isTestSide } = project;
  const onlyChoice =
    file === project.script
      ? (importedRunner(view, file) ?? reproductionRunner(project.fix.read(file) ?? ''))
      : (RUNNERS.find(({ name }) => name === settings.name) ?? importedRunner(view, file));
  const runner = onlyChoice ?? declaredRunner(view, file);
  if (!runner) return undefined;
  const setup = setupOf(runner, { ...view, file, settings });
  return { view, setup, isOnlyChoice: onlyChoice !== undefined, settings, isTestSide };
}

function suiteOf(files: string[], project: Project, nodes: unknown): Suite {
  const fix = runnerAtFix(files, project);
  if (!fix) return { files, imported: [], harnesses: [], conditions: nodes };
  const { view, setup } = fix;
  const { tree, layout, closure } = view;
  const members = [layout.root, ...workspaceClosure(layout, [...closure.packages.keys()])];
  const configured = runnerText(setup, view);
  const { runner } = setup;
  // Tests that karma bundles for a browser may import in ways that Node alone refuses.
  const isForBundler = runner === jasmine && !members.some((member) => isListed(runner, member));
  const needsLoader =
    !runner.compiles &&
    (isForBundler || files.some((file) => TYPESCRIPT_FILE.test(file))) &&
    !TYPESCRIPT_LOADER.test(configured);
  const build = buildOf(tree, layout, closure, 'needed');
  const implicit: Dependencies = {
    // A wrapper brings the version that it works with.
    ...(runner.package && setup.launcher.length === 0 ? { [runner.package]: runner.range ?? '*' } : {}),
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

  const environments = files.flatMap((file) => tree.read(file)?.match(OWN_ENVIRONMENT) ?? []).join(' ');
  const forTests = [
    ...importedByTests(fix),
    ...toolsNamedIn(`${configured} ${environments} ${needsLoader ? 'tsconfig' : ''}`, members),
  ];
  const forBuild = [...forTests, ...toolsNamedIn(build.text, members)];
  const everything = members.flatMap(({ development }) =>
    Object.keys(development).filter(
      (name) => isFromRegistry(development[name] ?? '') || development[name] === 'catalog:',
    ),
  );
  // What a shell script loads cannot be told, so it gets the build.
  const mustBuild =
    build.isRequired ||
    project.overrides.build !== undefined ||
    !files.every((file) => SCRIPT_FILE.test(file));
  const choices: Pick<Strategy, 'toolbox' | 'build' | 'install'>[] = [
    ...(mustBuild
      ? []
      : [{ toolbox: toolboxOf(forTests), build: 'when-required', install: 'runtime' } as const]),
    ...(mustBuild || build.commands.length > 0
      ? [{ toolbox: toolboxOf(forBuild), build: 'always', install: 'runtime' } as const]
      : []),
    { toolbox: toolboxOf([...forBuild, ...everything]), build: 'always', install: 'runtime' },
    ...(mustBuild
      ? []
      : [{ toolbox: toolboxOf(forTests), build: 'when-required', install: 'full' } as const]),
    { toolbox: toolboxOf(forTests), build: 'always', install: 'full' },
  ];
  // A configured install brings the snapshot's own tools.
  const shared = { files, fix, project, needsLoader, ...(project.overrides.install ? { toolbox: {} } : {}) };
  const place = { ...view, file: files[0] ?? '', settings: fix.settings };
  const installsMore = everything.some((name) => !forTests.includes(name)) || build.commands.length > 0;
  const own = (runner.isExitCodeOnly ? [] : ownWays(setup, place, project.ownCommands()))
    .filter((way) => installsMore || commandKey(way.setup) !== commandKey(setup))
    .map(
      (way): Strategy => ({
        toolbox: toolboxOf([...forTests, ...toolsNamedIn(runnerText(way.setup, view), members)]),
        build: way.builds || mustBuild ? 'always' : 'when-required',
        install: 'full',
        ownWay: sentenceFor(way),
        ...shared,
        fix: { ...fix, setup: way.setup },
      }),
    );
  const lean = choices.map((choice): Strategy => ({ ...choice, ...shared }));
  // A wrapper may not pass our arguments on, while the runner that it brings can read the configuration itself.
  const unwrapped = lean
    .slice(0, setup.launcher.length > 0 && setup.configFiles.length > 0 ? 1 : 0)
    .map((one) => ({ ...one, fix: { ...fix, setup: { ...setup, launcher: [] } } }));
  // A wrapper looks for its tools in the project, so a larger toolbox seldom helps where a full install would.
  const larger = setup.launcher.length > 0 && own.length > 0 ? [] : lean.slice(1);
  const alike = groupBy([...lean.slice(0, 1), ...unwrapped, ...larger, ...own], (one) =>
    JSON.stringify([
      one.toolbox,
      one.install,
      build.commands.length && one.build,
      one.fix.setup.launcher,
      one.ownWay,
    ]),
  );
  const distinct = [...alike.values()].flatMap((group) => group.slice(0, 1));
  const detected = [
    {
      what: 'Runner',
      value: [runner.name, ...setup.flags].join(' '),
      source: setup.configFiles[0] ?? manifestPath(setup.home.dir),
    },
    {
      what: 'Dependencies',
      value: lockfileOf(tree, layout) ? 'as locked' : "as of each commit's date",
      source: manifestPath(layout.root.dir),
    },
  ];
  return { files, imported: closure.files, harnesses: distinct.map(harnessOf), detected, conditions: nodes };
}

function sentenceFor({ setup: { runner, env, prefix, launcher, flags }, source }: OwnWay): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const command = [...variables, ...prefix, ...(launcher.length > 0 ? launcher : [runner.name]), ...flags];
  return `Installed all dependencies and ran ${shorten(command.join(' '), 200)}, as ${source} does.`;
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
    allowScripts: layout.root.manifest.allowScripts,
    leftOut: indirect.filter((name) => !(name in strategy.toolbox)),
  });
  return {
    ...(Object.keys(strategy.toolbox).length > 0 ? { toolbox } : {}),
    exitCodeOnly: strategy.fix.setup.runner.isExitCodeOnly ?? false,
    warmCaches: {},
    ...(strategy.ownWay ? { ownWay: strategy.ownWay } : {}),
    mends: (error) =>
      strategy.install === 'full' && isDevelopmentPackage(MISSING_MODULE.exec(error)?.[1], layout),
    recipes: (snapshot, firstVariant) => recipesFor(strategy, snapshot, firstVariant),
  };
}

/** A tool may load a package that no test names, such as its peer. No build would supply that. */
function isDevelopmentPackage(specifier: string | undefined, { root, tested, packages }: Layout): boolean {
  const name = packageNameOf(specifier ?? '');
  return name in { ...root.development, ...tested.development } && !packages.some((one) => one.name === name);
}
