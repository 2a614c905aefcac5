import { groupBy } from '../../model/collections.js';
import { MachineError } from '../../model/errors.js';
import type { Toolchain } from '../../model/toolchain.js';
import type { Ecosystem, Harness, Suite } from '../ecosystem.js';
import { inheritanceChainOf, testSourcesOf } from './adapt/test-sources.js';
import { classesNamedIn, indexClasses, isTestClass } from './classes.js';
import { findJdks } from './install/find-jdks.js';
import {
  declaredLevel,
  declaredTestLevel,
  isUsable,
  levelOfTheTime,
  oldestJdkFor,
  preferredJdk,
} from './install/jdk.js';
import { testLibraries } from './install/resolve.js';
import { layoutOf } from './manifest/layout.js';
import { isJvmOption, joinedFlags, PLAIN_INVOCATION } from './own-way/invocation.js';
import { ownStrategies } from './own-way/strategies.js';
import { NO_SETTINGS } from './own-way/test-settings.js';
import { recipesFor } from './recipes.js';
import { frameworkFor, frameworkOf, PLAIN_MAIN } from './run/frameworks.js';
import type { Strategy, SuiteAtFix } from './strategy.js';

const LAUNCHERS: readonly string[] = ['junit', 'testng'];
const BUILD_TOOLS: readonly string[] = ['maven', 'gradle'];
const TEST_LIBRARY =
  /junit|hamcrest|testng|jcommander|assertj|fest-|mockito|easymock|truth|opentest4j|apiguardian|(?:^|\/)tests?\//;

export const javaEcosystem: Ecosystem = {
  runners: [...LAUNCHERS, ...BUILD_TOOLS],

  isTestFile(path, { fix, isTestSide }) {
    if (!path.endsWith('.java') || !isTestSide(path) || path.includes('/resources/')) return false;
    return isTestClass(path, fix.read(path) ?? '');
  },

  async suites(files, project) {
    const jdks = (await project.toolchains(findJdks)).filter(isUsable);
    const runner = javaEcosystem.runners?.find((name) => name === project.runner.name);
    const classes = files.map((file) => {
      const index = indexClasses(project.fix, file, project.isTestSide);
      const used = frameworkOf(inheritanceChainOf(file, project.fix, index));
      const framework = file === project.script ? (used ?? PLAIN_MAIN) : frameworkFor(runner, used);
      return { file, index, framework, root: index.all.find(({ path }) => path === file)?.root };
    });
    const groups = groupBy(classes, ({ framework, root }) => `${framework?.adapter} ${root}`);
    const suites = [...groups.values()].map((group): Suite | Promise<Suite> => {
      const own = group.map(({ file }) => file);
      const last = group.at(-1);
      if (!last?.framework) return { files: own, imported: [], harnesses: [] };
      return suiteOf({ files: own, index: last.index, framework: last.framework, project, jdks });
    });
    return Promise.all(suites);
  },
};

async function suiteOf(
  group: Pick<SuiteAtFix, 'files' | 'index' | 'framework' | 'project' | 'jdks'>,
): Promise<Suite> {
  const { files, index, framework, project, jdks } = group;
  const [file = ''] = files;
  const read = async (path: string): Promise<string | undefined> => project.fix.read(path);
  const sources = await testSourcesOf({ files, index, read, methods: undefined });
  const texts = [...sources.values()];
  const used = [...new Set(texts.flatMap((text) => classesNamedIn(text, index)))].filter(
    ({ isTest }) => !isTest,
  );
  const layout = layoutOf(project.fix, index, file, { sources, used, runner: project.runner.name });
  const testLevel = declaredTestLevel(layout.declared.text);
  const level = testLevel ?? declaredLevel(layout.declared.text) ?? levelOfTheTime(project.toolsDate);
  const isSelfContained =
    layout.declared.dependencies.length === 0 && layout.jars.some((path) => framework.jar.test(path));
  const edited = [...sources.keys()].filter((path) => project.changed.includes(path));
  const fix: SuiteAtFix = {
    ...group,
    layout,
    level,
    atBase: new Map(
      await Promise.all(edited.map(async (path) => [path, await project.readAtBase(path)] as const)),
    ),
    libraries: isSelfContained ? undefined : testLibraries(layout.declared, framework, texts.join('\n')),
    testJars: layout.jars.filter((path) => TEST_LIBRARY.test(path)),
  };
  const jdk = preferredJdk(level, jdks) ?? missingJdk();
  const harnesses = strategiesTo(fix, jdk).map(
    (strategy): Harness => ({
      exitCodeOnly: framework === PLAIN_MAIN,
      ...(strategy.ownWay ? { ownWay: strategy.ownWay } : {}),
      recipes: (snapshot, firstVariant) => recipesFor(fix, strategy, snapshot, firstVariant),
    }),
  );
  const detected = [
    { what: 'Runner', value: framework.adapter, source: file },
    { what: 'Toolchain', value: `JDK ${jdk.version[0]}`, source: jdk.home },
    ...(layout.tool ? [{ what: 'Build', value: layout.tool, source: `the module in ${layout.home}` }] : []),
  ];
  const imported = [...sources.keys(), ...used.map(({ path }) => path)];
  return { files, imported, harnesses, detected, conditions: jdks };
}

/** Only the build tool can obey an argument such as `-Pslow`. */
function strategiesTo(fix: SuiteAtFix, jdk: Toolchain): Strategy[] {
  if (fix.project.script) return leanStrategies(fix, jdk);
  const { name = '', args } = fix.project.runner;
  const own = ownStrategies(fix, jdk);
  const byBuild = own.filter(({ isRunByBuild }) => isRunByBuild);
  if (LAUNCHERS.includes(name))
    return [...leanStrategies(fix, jdk), ...own.filter((one) => !one.isRunByBuild)];
  const needsBuild = BUILD_TOOLS.includes(name) || !joinedFlags(args).every(isJvmOption);
  return needsBuild && byBuild.length > 0 ? byBuild : [...leanStrategies(fix, jdk), ...own];
}

/** Some tests need what only the project's own build makes, and some an older JDK than their code does. */
function leanStrategies({ project, layout, level, jdks }: SuiteAtFix, jdk: Toolchain): Strategy[] {
  const choices = [...new Set([jdk, oldestJdkFor(level, jdks) ?? jdk])];
  const isConfigured = project.overrides.build !== undefined;
  const ways = isConfigured ? [true] : layout.tool ? [false, true] : [false];
  const lean = { invocation: PLAIN_INVOCATION, settings: NO_SETTINGS };
  return choices.flatMap((one) => ways.map((runsOwnBuild) => ({ ...lean, jdk: one, runsOwnBuild })));
}

function missingJdk(): never {
  throw new MachineError(
    'These tests need a JDK, version 8 or newer. Install one, or name its folder with --toolchains.',
  );
}
