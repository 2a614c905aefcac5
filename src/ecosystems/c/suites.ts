import { posix } from 'node:path';
import { groupBy } from '../../model/collections.js';
import type { SourceFile } from '../../syntax/node.js';
import { testVersionsOf, textAtBase } from '../compiled/test-versions.js';
import type { Ecosystem, Harness, Project, Suite } from '../ecosystem.js';
import { buildSystemsOf, ownOptionsOf } from './build-systems.js';
import { calledTestsIn } from './called-tests.js';
import { declaresTests, FRAMEWORKS, frameworkOf, hasMain, macroTestsIn } from './frameworks.js';
import { cUsedInProduction, includesOf, sourcesOfHeaders } from './includes.js';
import { expectedOutputsOf, inputRecipes, isInput } from './inputs.js';
import { programRecipes, type TestFile } from './program-recipes.js';
import { C_TESTS } from './slice.js';
import type { Settings } from './steps.js';
import { isSource, parseC } from './syntax.js';

const VENDORED =
  /(?:^|\/)(?:third[-_]?party|vendor|extern(?:al)?|deps|unity|g(?:oogle)?test|catch2?|doctest|cmocka|fuzz\w*)\//i;
const VERSION_COMMANDS = [['cc', '--version']];

export const cEcosystem: Ecosystem = {
  runners: FRAMEWORKS.map(({ name }) => name),
  usedInProduction: cUsedInProduction,

  isTestFile(path, project) {
    if (!isSource(path)) return isInput(path, project);
    if (!project.isTestSide(path) || VENDORED.test(path)) return false;
    const text = project.fix.read(path) ?? '';
    const checksSomething = project.hasTestName(path) && /\b\w*(?:assert|check|expect)\w*\s*\(/i.test(text);
    return FRAMEWORKS.some((framework) => declaresTests(text, framework)) || hasMain(text) || checksSomething;
  },

  async suites(files, project) {
    const inputs = groupBy(
      files.filter((file) => !isSource(file)),
      (file) => project.testRootOf(file),
    );
    return [
      ...(await Promise.all(files.filter(isSource).map((file) => programSuite(file, project)))),
      ...[...inputs.values()].map((group) => inputSuite(group, project)),
    ];
  },
};

async function programSuite(file: string, project: Project): Promise<Suite> {
  const { fix, runner } = project;
  const source = await parseC(file, fix.read(file) ?? '');
  const includes = includesOf(fix, [file], project);
  const framework = FRAMEWORKS.find(({ name }) => name === runner.name) ?? frameworkOf(source.text, includes);
  const called = file === project.script ? [] : await calledTestsToRun(source, project);
  const tests = framework ? macroTestsIn(source.text, framework).map(({ path }) => path) : called;
  const suite: TestFile = {
    project,
    file,
    includes,
    framework,
    tests,
    versions: await testVersionsOf(project, [source], C_TESTS),
  };
  const harnessOf = (one: TestFile, settings: Settings): Harness => ({
    exitCodeOnly: one.tests.length === 0,
    buildsIncrementally: true,
    recipes: (snapshot, first) => programRecipes(one, settings, snapshot, first),
  });
  // Tests that depend on each other pass only in one process.
  const asOneProgram =
    tests.length > 0 && !framework ? [harnessOf({ ...suite, tests: [] }, { options: [] })] : [];
  const expected = framework ? [] : expectedOutputsOf(file, project);
  const byOutput = expected.length > 0 ? [harnessOf({ ...suite, tests: [], expected }, { options: [] })] : [];
  const [lean, ...others] = harnessesFor(project, (settings) => harnessOf(suite, settings));
  const name = framework?.name ?? (tests.length > 0 ? 'the tests that main calls' : 'the whole program');
  return {
    files: [file],
    imported: [...includes.files, ...sourcesOfHeaders(fix, includes.files)],
    harnesses: [...byOutput, lean as Harness, ...asOneProgram, ...others],
    detected: [{ what: 'Runner', value: name, source: file }, ...detectedBuild(project, file)],
    versionCommands: VERSION_COMMANDS,
  };
}

/** In a program of several files, each run also makes the other files' tests, so only the edited ones are worth a process. */
async function calledTestsToRun(source: SourceFile, project: Project): Promise<string[][]> {
  const all = calledTestsIn(source);
  const atBase = hasMain(source.text) ? undefined : await textAtBase(project, source.path);
  const edited = all.filter(({ node }) => atBase !== undefined && !atBase.includes(node.text));
  return (edited.length > 0 ? edited : all).map(({ name }) => [name]);
}

function inputSuite(files: string[], project: Project): Suite {
  const [file = ''] = files;
  const detected = detectedBuild(project, file);
  const harnesses = harnessesFor(project, (settings) => ({
    exitCodeOnly: false,
    buildsIncrementally: true,
    recipes: (snapshot) => inputRecipes(files, project, settings, snapshot),
  }));
  return {
    files,
    imported: [],
    harnesses: detected.length > 0 ? harnesses : [],
    detected,
    versionCommands: VERSION_COMMANDS,
  };
}

/** A bug in the use of memory often shows only under a sanitizer. Tests that leak at the fix too need the last harness. */
function harnessesFor(project: Project, harnessOf: (settings: Settings) => Harness): Harness[] {
  const sanitized = 'Built with AddressSanitizer and UndefinedBehaviorSanitizer';
  return [
    harnessOf({ options: [] }),
    { ...harnessOf({ options: [], sanitizers: 'with leaks' }), ownWay: `${sanitized}.` },
    {
      ...harnessOf({ options: [], sanitizers: 'without leaks' }),
      ownWay: `${sanitized}, and left leaks aside.`,
    },
    ...ownOptionsOf(project).map(({ source, options }) => ({
      ...harnessOf({ options }),
      ownWay: `Configured with ${options.join(' ')}, as ${posix.basename(source)} does.`,
    })),
  ];
}

function detectedBuild({ fix }: Project, file: string): NonNullable<Suite['detected']> {
  const [system] = buildSystemsOf(fix, file);
  return system && system.name !== 'none' ? [{ what: 'Build', value: system.name, source: system.file }] : [];
}
