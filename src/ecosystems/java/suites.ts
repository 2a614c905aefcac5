import { posix } from 'node:path';
import { groupBy } from '../../model/collections.js';
import { MachineError } from '../../model/errors.js';
import type { Toolchain } from '../../model/toolchain.js';
import type { Ecosystem, Harness, Suite } from '../ecosystem.js';
import { inheritanceChainOf, testSourcesOf } from './adapt/test-sources.js';
import { classesNamedIn, codeOf, indexClasses } from './classes.js';
import { findJdks } from './install/find-jdks.js';
import { declaredLevel, isUsable, levelOfTheTime, oldestJdkFor, preferredJdk } from './install/jdk.js';
import { testLibraries } from './install/resolve.js';
import { layoutOf } from './manifest/layout.js';
import { recipesFor } from './recipes.js';
import { frameworkOf } from './run/frameworks.js';
import type { Strategy, SuiteAtFix } from './strategy.js';

const DECLARES_TESTS = /@(?:[\w.]+\.)?(?:\w*Test|TestFactory|Theory)\b|\bvoid\s+test\w*\s*\(\s*\)/;
const TEST_CLASS_NAME = /^Test|(?:Tests?|TestCase|IT)$/;
const TEST_LIBRARY =
  /junit|hamcrest|testng|jcommander|assertj|fest-|mockito|easymock|truth|opentest4j|apiguardian|(?:^|\/)tests?\//;

export const javaEcosystem: Ecosystem = {
  isTestFile(path, { fix, isTestSide }) {
    if (!path.endsWith('.java') || !isTestSide(path) || path.includes('/resources/')) return false;
    const name = posix.basename(path, '.java');
    const code = codeOf(fix.read(path) ?? '');
    const header = /((?:\w+\s+)*)class\s+(\w+)([^{]*)/g;
    const [, modifiers = 'abstract', , rest = ''] =
      [...code.matchAll(header)].find((match) => match[2] === name) ?? [];
    const inheritsTests = TEST_CLASS_NAME.test(name) && /\bextends\s+(?!TestCase\b)/.test(rest);
    return !modifiers.includes('abstract') && (DECLARES_TESTS.test(code) || inheritsTests);
  },

  async suites(files, project) {
    const jdks = (await project.toolchains(findJdks)).filter(isUsable);
    const classes = files.map((file) => {
      const index = indexClasses(project.fix, file, project.isTestSide);
      const framework = frameworkOf(inheritanceChainOf(file, project.fix, index));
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
  const layout = layoutOf(project.fix, index, file, sources, used);
  const level = declaredLevel(layout.declared.text) ?? levelOfTheTime(project.toolsDate);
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
  const harnesses = strategiesTo(fix, preferredJdk(level, jdks) ?? missingJdk()).map(
    (strategy): Harness => ({
      exitCodeOnly: false,
      recipes: (snapshot, firstVariant) => recipesFor(fix, strategy, snapshot, firstVariant),
    }),
  );
  const imported = [...sources.keys(), ...used.map(({ path }) => path)];
  return { files, imported, harnesses, conditions: jdks };
}

/** Some tests need what only the project's own build makes, and some an older JDK than their code does. */
function strategiesTo({ project, layout, level, jdks }: SuiteAtFix, jdk: Toolchain): Strategy[] {
  const choices = [...new Set([jdk, oldestJdkFor(level, jdks) ?? jdk])];
  const isConfigured = project.overrides.build !== undefined;
  const ways = isConfigured ? [true] : layout.tool ? [false, true] : [false];
  return choices.flatMap((one) => ways.map((runsOwnBuild) => ({ jdk: one, runsOwnBuild })));
}

function missingJdk(): never {
  throw new MachineError(
    'These tests need a JDK, version 8 or newer. Install one, or name its folder with --toolchains.',
  );
}
