import { posix } from 'node:path';
import { MachineError } from '../../model/errors.js';
import type { Toolchain } from '../../model/toolchain.js';
import type { Ecosystem, Harness, Suite } from '../ecosystem.js';
import { type ClassIndex, classesNamedIn, classNameOf, codeOf, indexClasses } from './classes.js';
import { type Framework, frameworkOf } from './frameworks.js';
import { declaredLevel, isUsable, levelOfTheTime, oldestJdkFor, preferredJdk } from './jdk.js';
import { layoutOf } from './layout.js';
import { type Approach, type AtFix, recipesFor } from './recipes.js';
import { testLibraries } from './resolve.js';
import { lineageOf, testSourcesOf } from './test-sources.js';

const DECLARES_TESTS = /@(?:[\w.]+\.)?(?:\w*Test|TestFactory|Theory)\b|\bvoid\s+test\w*\s*\(\s*\)/;
const TEST_CLASS_NAME = /^Test|(?:Tests?|TestCase|IT)$/;
const TEST_LIBRARY =
  /junit|hamcrest|testng|jcommander|assertj|fest-|mockito|easymock|truth|opentest4j|apiguardian|(?:^|\/)tests?\//;

export const java: Ecosystem = {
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
    const jdks = (await project.toolchains('jdk')).filter(isUsable);
    const groups = new Map<
      string,
      { files: string[]; index: ClassIndex; framework: Framework | undefined }
    >();
    for (const file of files) {
      const index = indexClasses(project.fix, file, project.isTestSide);
      const framework = frameworkOf(lineageOf(file, project.fix, index));
      const key = `${framework?.adapter} ${index.all.find(({ path }) => path === file)?.root}`;
      groups.set(key, { files: [...(groups.get(key)?.files ?? []), file], index, framework });
    }
    const suites = [...groups.values()].map(async ({ framework, ...group }): Promise<Suite> => {
      if (!framework) return { files: group.files, imported: [], harnesses: [] };
      return suiteOf({ ...group, framework, project, jdks });
    });
    return Promise.all(suites);
  },
};

async function suiteOf(
  group: Pick<AtFix, 'files' | 'index' | 'framework' | 'project' | 'jdks'>,
): Promise<Suite> {
  const { files, index, framework, project, jdks } = group;
  const [file = ''] = files;
  const sources = await testSourcesOf({
    files,
    index,
    read: async (path) => project.fix.read(path),
    methods: undefined,
  });
  const texts = [...sources.values()];
  const used = [...new Set(texts.flatMap((text) => classesNamedIn(text, index)))].filter(
    ({ isTest }) => !isTest,
  );
  const layout = layoutOf(
    project.fix,
    index,
    { path: file, name: classNameOf(file, sources.get(file) ?? '') },
    used,
  );
  const level = declaredLevel(layout.declared.text) ?? levelOfTheTime(project.toolsDate);
  const isSelfContained =
    layout.declared.dependencies.length === 0 && layout.jars.some((path) => framework.jar.test(path));
  const edited = [...sources.keys()].filter((path) => project.changed.includes(path));
  const fix: AtFix = {
    ...group,
    layout,
    level,
    atBase: new Map(
      await Promise.all(edited.map(async (path) => [path, await project.readAtBase(path)] as const)),
    ),
    libraries: isSelfContained ? undefined : testLibraries(layout.declared, framework, texts.join('\n')),
    testJars: layout.jars.filter((path) => TEST_LIBRARY.test(path)),
  };
  const harnesses = approachesTo(fix, preferredJdk(level, jdks) ?? missingJdk()).map(
    (approach): Harness => ({
      exitCodeOnly: false,
      recipes: (snapshot, firstVariant) => recipesFor(fix, approach, snapshot, firstVariant),
    }),
  );
  return {
    files,
    imported: [...sources.keys(), ...used.map(({ path }) => path)],
    harnesses,
    conditions: jdks,
  };
}

/** Some tests need what only the project's own build makes, and some an older JDK than their code does. */
function approachesTo({ project, layout, level, jdks }: AtFix, jdk: Toolchain): Approach[] {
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
