import type { Command, Recipe } from '../../model/recipe.js';
import { recipeWith, shellCommand } from '../../model/recipe.js';
import type { Snapshot } from '../ecosystem.js';
import { adaptTests } from './adapt/adapt-tests.js';
import { fallbacksOf } from './fallbacks.js';
import { importsOf, modulesOf } from './imports/imports.js';
import { fileOfModule } from './imports/modules.js';
import { environmentOf, inEnvironment, runModule } from './install/environment.js';
import { labelOf } from './install/interpreters.js';
import { type Layout, layoutOf, projectsIn } from './manifest/layout.js';
import { type PytestConfig, pytestConfigOf } from './run/pytest-config.js';
import { runnerIn } from './run/run-plan.js';
import type { Strategy, Variant } from './strategy.js';
import { variantIdOf } from './strategy.js';
import { parsePython } from './syntax.js';

/** What the variants that have the same `test` and `config` share. */
interface TestSidePlan extends Pick<Recipe, 'edits' | 'alterations'> {
  config: PytestConfig | undefined;
  /** The project's modules that the test files import as they load. */
  modules: string[];
}

export async function recipesFor(
  strategy: Strategy,
  snapshot: Snapshot,
  firstVariant: string | undefined,
): Promise<Recipe[]> {
  const { project, files, ownModules, pythons } = strategy;
  const { tree, root } = snapshot;
  const { overrides, isTestSide } = project;
  const here = layoutOf(tree, await projectsIn(tree, files[0] ?? '', isTestSide), ownModules, isTestSide);
  const configured = (script: string | undefined): Command[] =>
    script === undefined ? [] : [inEnvironment(root, shellCommand(script))];
  const isScript = strategy.runner === 'script';
  const plans = new Map<string, TestSidePlan>();
  const recipes: Recipe[] = [];
  const fallbacks = await fallbacksOf(strategy, snapshot, here, firstVariant);
  for (const [index, { variant, helpsWith }] of fallbacks.entries()) {
    const key = `${variant.test} ${variant.config}`;
    const hasSameTests = fallbacks.slice(0, index).some((earlier) => earlier.variant.test === variant.test);
    const changesOnly = plans.has(key) ? 'environment' : hasSameTests ? 'configuration' : undefined;
    const plan = plans.get(key) ?? (await planTestSide(strategy, snapshot, here, variant));
    plans.set(key, plan);
    const python = pythons.find((one) => labelOf(one) === variant.python) ?? strategy.python;
    const { tools, install } = await environmentOf(strategy, snapshot, here, variant, python);
    const toolKeys = tools.map(({ key }) => key);
    const { dir } = here.members[0];
    // The full toolset is the last try, so an import check must not stop a test whose own set-up would succeed.
    const checksImports = strategy.toolset !== 'full' && plan.modules.length > 0;
    const importCheck = checksImports
      ? runModule(root, dir, ['firstfail_imports', ...plan.modules])
      : undefined;
    const recipe = recipeWith({
      variant: variantIdOf(variant),
      identity: JSON.stringify([
        variant.python,
        variant.builds,
        variant.restoresAliases,
        toolKeys,
        plan.edits,
        // Django's set-up is the only part of a configuration that needs no edit.
        strategy.django && variant.config === 'own',
      ]),
      helpsWith,
      changesOnly,
      alterations: [...plan.alterations, ...alterationsOf(strategy, variant)],
      edits: plan.edits,
      tools,
      install,
      // A script has no report that would tell that it could not load.
      build: [...configured(overrides.build), ...(importCheck && isScript ? [importCheck] : [])],
      sourceCheck: isScript ? undefined : importCheck,
      testBuild: configured(overrides.testBuild),
      run: await runnerIn(strategy, snapshot, here, variant.config, plan.config),
    });
    recipes.push(recipe);
  }
  return recipes;
}

async function planTestSide(
  strategy: Strategy,
  snapshot: Snapshot,
  here: Layout,
  variant: Variant,
): Promise<TestSidePlan> {
  const config =
    strategy.runner === 'pytest' ? await pytestConfigOf(strategy, snapshot, variant.config) : undefined;
  const adapted = await adaptTests(strategy, snapshot, here, variant.test, config?.edits ?? {});
  const modules = new Set<string>();
  for (const path of strategy.files.filter((file) => file.endsWith('.py') && here.tree.has(file))) {
    const source = await parsePython(path, adapted.edits[path] ?? here.tree.read(path) ?? '');
    const atTop = importsOf(source).filter(({ node }) => node.parent === source.root);
    for (const module of atTop.flatMap(modulesOf).filter((name) => !name.startsWith('.'))) {
      const file = fileOfModule(here.tree, here.roots, module);
      if (file && !strategy.project.isTestSide(file)) modules.add(module);
    }
  }
  return {
    config,
    edits: { ...config?.edits, ...adapted.edits },
    alterations: [...(config?.alterations ?? []), ...adapted.alterations],
    modules: [...modules],
  };
}

function alterationsOf(strategy: Strategy, { python, dependencies, restoresAliases }: Variant): string[] {
  const [usual = strategy.python] = strategy.pythons;
  return [
    ...(python === labelOf(usual) ? [] : [`Ran on Python ${python}.`]),
    ...(dependencies === 'recent'
      ? ["Resolved the commit's dependencies as of the fix, without its lockfile."]
      : []),
    ...(restoresAliases ? ['Restored the aliases in collections that Python 3.10 removed.'] : []),
  ];
}
