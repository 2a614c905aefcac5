import { posix } from 'node:path';
import { getOrCompute } from '../../model/collections.js';
import type { Ecosystem, Harness, Project, Suite } from '../ecosystem.js';
import { type Closure, closureOf } from './imports/closure.js';
import { usedInProduction } from './imports/shipped.js';
import {
  developmentRequirements,
  firstOfEach,
  neededBy,
  plausiblyForTests,
  withoutSiblings,
} from './install/dependencies.js';
import { findPythons } from './install/find-pythons.js';
import { pythonOfItsDay, supporting, usablePythons } from './install/interpreters.js';
import { WITHOUT_PYTHON } from './install/without-python.js';
import { layoutOf, projectsIn, rootsOf } from './manifest/layout.js';
import { nameOf, type Requirement } from './manifest/requirements.js';
import { describeOwnWay, ownWaysOf } from './own-way/own-ways.js';
import { type TestCommand, testCommandsOf } from './own-way/test-commands.js';
import { recipesFor } from './recipes.js';
import { chooseRunner, RUNNERS } from './run/choose-runner.js';
import { dataRowsOf } from './run/data-rows.js';
import { type DjangoSetup, findDjangoSetup, modulesInSettings } from './run/django.js';
import { type Doctests, doctestsOf, holdsDoctests, runsDoctests } from './run/doctests.js';
import { findPytestConfig } from './run/pytest-config.js';
import { type Strategy, withRunner } from './strategy.js';
import { holdsTests, onlyDeclaresTests } from './test-files.js';

export const pythonEcosystem: Ecosystem = {
  runners: RUNNERS,
  usedInProduction,
  isTestFile: (path, project) => holdsTests(path, project.fix, project),
  hasInlineTests: (path, { fix, isTestSideByName }) =>
    !(isTestSideByName(path) && path.endsWith('.py')) && holdsDoctests(path, fix),

  async suites(files, project) {
    if (project.script) return [await suiteOf([project.script], project)];
    const tests = files.filter((file) => holdsTests(file, project.fix, project));
    const groups = new Map<string, string[]>();
    for (const file of tests) {
      const [home] = await projectsIn(project.fix, file, project.isTestSide);
      const key = JSON.stringify([home.dir, findPytestConfig(project.fix, file)]);
      getOrCompute(groups, key, () => []).push(file);
    }
    const suites = await Promise.all([...groups.values()].map((group) => suiteOf(group, project)));
    for (const file of files.filter((one) => !tests.includes(one))) {
      const doctests = await doctestsOf(file, project);
      // A fix touches many files whose examples it did not change. A lone file that it did not touch was named.
      const isNamed = files.length === 1 && !project.changed.includes(file);
      const isWanted = doctests.areChanged && (tests.length === 0 || runsDoctests(file, project));
      if (isNamed || isWanted) suites.push(await suiteOf([file], project, doctests));
    }
    return suites;
  },
};

async function suiteOf(files: string[], project: Project, doctests?: Doctests): Promise<Suite> {
  const { fix: tree, isTestSide } = project;
  const [file = ''] = files;
  const projects = await projectsIn(tree, file, isTestSide);
  // A workspace declares the tools of all its projects at the top.
  const declaring = projects.filter(({ dir }, index) => index === 0 || dir === '.');
  const commands = await testCommandsOf(tree, declaring, project.ownCommands(), file);
  const isScript = file === project.script && !onlyDeclaresTests(tree.read(file) ?? '');
  const ownRunner = isScript ? 'script' : doctests && 'doctest';
  const django = ownRunner ? undefined : findDjangoSetup(tree, file, commands.map(asText));
  const everyRoot = projects.flatMap((one) => rootsOf(tree, one));
  const closure = await closureWith(django, everyRoot, files, project);
  const ownModules = [
    ...new Set([...closure.ownModules, ...packagesIn(project, rootsOf(tree, projects[0]))]),
  ];
  const fix = layoutOf(tree, projects, ownModules, isTestSide);
  const imported = [...closure.testSide, ...closure.production];

  const pythons = usablePythons(await project.toolchains(findPythons));
  const supported = supporting(pythons, projects[0].python);
  const [usual] = supported;
  const ofItsDay = pythonOfItsDay(supported, project.toolsDate);
  if (!usual || !ofItsDay) return { files, imported, harnesses: [WITHOUT_PYTHON] };

  const declared = developmentRequirements(fix, [...new Set([...fix.members, ...declaring])]);
  const installed = withoutSiblings(
    fix,
    commands.flatMap(({ requirements }) => requirements),
  );
  const choice = ownRunner
    ? ({ runner: ownRunner, django: undefined } as const)
    : chooseRunner(
        { tree, files, closure, declared: [...declared, ...installed], django },
        project.runner.name,
      );
  const { runner } = choice;
  const onlyInstalled = firstOfEach(installed).filter((one) => !declared.map(nameOf).includes(nameOf(one)));
  const runtime = fix.members.flatMap((member) => member.runtime).map(nameOf);
  const isMissing = (one: Requirement): boolean => !runtime.includes(nameOf(one)) && nameOf(one) !== runner;
  const wanted = [...closure.external, runner];
  const tools = withRunner(runner, [
    ...neededBy(wanted, declared),
    ...neededBy(wanted, onlyInstalled).filter(isMissing),
  ]);
  const dataRows = dataRowsOf(files, project);
  const common = { project, files, fix, closure, ownModules, pythons, doctests, dataRows, ...choice };
  const lean: Strategy = { ...common, toolset: 'lean', python: ofItsDay, tools };
  const strategies: Strategy[] = [
    lean,
    { ...lean, toolset: 'full', tools: [...new Set([...tools, ...plausiblyForTests(declared)])] },
    { ...lean, toolset: 'newest', python: usual },
  ];
  const ownWays = isScript ? [] : ownWaysOf(lean, commands, django);
  // Examples and Django's script come from production files, which the cache key does not hold otherwise.
  const carried = doctests ?? (django && [django, django.script && tree.read(django.script)]);
  return {
    files,
    imported,
    detected: [
      { what: 'Runner', value: runner, source: findPytestConfig(tree, file) ?? file },
      { what: 'Toolchain', value: `Python ${ofItsDay.version.join('.')}`, source: ofItsDay.program },
      ...projects[0].files
        .filter((path) => tree.has(path))
        .slice(0, 1)
        .map((source) => ({ what: 'Dependencies', value: `${runtime.length} at run time`, source })),
    ],
    conditions: carried ? [pythons, carried] : pythons,
    harnesses: [
      ...strategies.map(harnessOf),
      ...ownWays.map((way) => ({ ...harnessOf(way), ownWay: describeOwnWay(way, lean) })),
    ],
  };
}

function harnessOf(strategy: Strategy): Harness {
  return {
    exitCodeOnly: strategy.runner === 'script',
    warmCaches: { timedFiles: /\.py$/, folderName: '__pycache__' },
    recipes: (snapshot, firstVariant) => recipesFor(strategy, snapshot, firstVariant),
  };
}

function asText({ env, args }: TestCommand): string {
  return [...args, ...Object.entries(env).map((variable) => variable.join('='))].join(' ');
}

/** Django loads its settings and the apps that they name, although no test imports them. */
async function closureWith(
  django: DjangoSetup | undefined,
  roots: readonly string[],
  files: readonly string[],
  { fix, isTestSide }: Project,
): Promise<Closure> {
  const settings = django?.settings ? [django.settings.file] : [];
  const closure = await closureOf(fix, roots, [...files, ...settings], isTestSide);
  if (!django) return closure;
  const texts = [...closure.testSide, ...settings, django.script ?? ''].map((path) => fix.read(path) ?? '');
  return { ...closure, external: [...closure.external, ...texts.flatMap(modulesInSettings)] };
}

function packagesIn({ fix, isTestSide }: Project, roots: readonly string[]): string[] {
  return fix.paths
    .filter((path) => path.endsWith('/__init__.py') && !isTestSide(path))
    .map((path) => posix.dirname(path))
    .filter((folder) => roots.includes(posix.dirname(folder)))
    .map((folder) => posix.basename(folder));
}
