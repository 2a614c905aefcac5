import { posix } from 'node:path';
import { getOrCompute } from '../../model/collections.js';
import type { Ecosystem, Project, Suite } from '../ecosystem.js';
import { type Closure, closureOf } from './imports/closure.js';
import { developmentRequirements, neededBy, plausiblyForTests } from './install/dependencies.js';
import { findPythons } from './install/find-pythons.js';
import { pythonOfItsDay, supporting, usablePythons } from './install/interpreters.js';
import { WITHOUT_PYTHON } from './install/without-python.js';
import { type Layout, layoutOf, projectsIn, rootsOf } from './manifest/layout.js';
import { nameOf, type Requirement } from './manifest/requirements.js';
import { recipesFor } from './recipes.js';
import { findPytestConfig } from './run/pytest-config.js';
import type { Strategy } from './strategy.js';

const DECLARES_TESTS = /^[ \t]*(?:async )?def test/m;
const DECLARES_CLASS = /^class \w*Test|^class \w+\([^)]*Test/m;
const SUPPORT_FILE = /(?:^|\/)(?:conftest\.py$|__init__\.py$|(?:fixtures?|testdata|data)\/)/;
const ONLY_PYTEST_FINDS = /^(?:async )?def test|^class Test\w*(?:\((?:object)?\))?:/m;

export const pythonEcosystem: Ecosystem = {
  isTestFile(path, { fix, isTestSide, hasTestName }) {
    if (!path.endsWith('.py') || !isTestSide(path) || SUPPORT_FILE.test(path)) return false;
    const text = fix.read(path) ?? '';
    const declaresTests = DECLARES_TESTS.test(text);
    return hasTestName(path)
      ? declaresTests || DECLARES_CLASS.test(text)
      : declaresTests && !/mixin|base/i.test(posix.basename(path));
  },

  async suites(files, project) {
    const groups = new Map<string, string[]>();
    for (const file of files) {
      const [home] = await projectsIn(project.fix, file, project.isTestSide);
      const key = JSON.stringify([home.dir, findPytestConfig(project.fix, file)]);
      getOrCompute(groups, key, () => []).push(file);
    }
    return Promise.all([...groups.values()].map((group) => suiteOf(group, project)));
  },
};

async function suiteOf(files: string[], project: Project): Promise<Suite> {
  const { fix: tree, isTestSide } = project;
  const projects = await projectsIn(tree, files[0] ?? '', isTestSide);
  const everyRoot = projects.flatMap((one) => rootsOf(tree, one));
  const closure = await closureOf(tree, everyRoot, files, isTestSide);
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

  const runner = needsPytest(files, fix, closure) ? 'pytest' : 'unittest';
  const declared = developmentRequirements(fix);
  const withRunner = (tools: Requirement[]): Requirement[] =>
    runner === 'pytest' && !tools.some((one) => nameOf(one) === 'pytest') ? [...tools, 'pytest'] : tools;
  const lean = withRunner(neededBy([...closure.external, runner], declared));
  const full = withRunner([...new Set([...lean, ...plausiblyForTests(declared)])]);
  const common = { project, files, fix, closure, ownModules, runner, pythons } as const;
  const strategies: Strategy[] = [
    { ...common, toolset: 'lean', python: ofItsDay, tools: lean },
    { ...common, toolset: 'full', python: ofItsDay, tools: full },
    { ...common, toolset: 'newest', python: usual, tools: lean },
  ];
  return {
    files,
    imported,
    conditions: pythons,
    harnesses: strategies.map((strategy) => ({
      exitCodeOnly: false,
      recipes: (snapshot, firstVariant) => recipesFor(strategy, snapshot, firstVariant),
    })),
  };
}

function packagesIn({ fix, isTestSide }: Project, roots: readonly string[]): string[] {
  return fix.paths
    .filter((path) => path.endsWith('/__init__.py') && !isTestSide(path))
    .map((path) => posix.dirname(path))
    .filter((folder) => roots.includes(posix.dirname(folder)))
    .map((folder) => posix.basename(folder));
}

/** Tests that plain unittest can run need nothing installed. */
function needsPytest(files: readonly string[], { tree }: Layout, { testSide, external }: Closure): boolean {
  return (
    external.includes('pytest') ||
    testSide.some((path) => posix.basename(path) === 'conftest.py') ||
    files.some((file) => findPytestConfig(tree, file) || ONLY_PYTEST_FINDS.test(tree.read(file) ?? '')) ||
    !external.includes('unittest')
  );
}
