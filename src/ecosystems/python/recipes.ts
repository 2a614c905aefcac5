import { posix } from 'node:path';
import { parseSource } from '../../transplant/syntax/parse.js';
import {
  type Command,
  type Recipe,
  type RunPlan,
  type RunRequest,
  type Snapshot,
  shellCommand,
} from '../ecosystem.js';
import { type Adaptation, adapt } from './adapt.js';
import type { Approach, Variant } from './approach.js';
import { environmentOf, inEnvironment, runModule } from './environment.js';
import { importsOf, modulesOf } from './imports.js';
import { labelOf } from './interpreters.js';
import { formOf, ladderOf } from './ladder.js';
import { type Layout, layoutOf, projectsIn } from './layout.js';
import { fileOfModule } from './modules.js';
import { type PytestConfig, pytestArguments, pytestConfigOf } from './pytest-config.js';
import { readReport } from './report.js';

/** What all variants with one treatment of the test and one configuration share. */
interface TestSidePlan extends Omit<Adaptation, 'edits'> {
  edits: Recipe['edits'];
  config: PytestConfig | undefined;
  /** The project's modules that the test files import as they load. */
  modules: string[];
}

export async function recipesFor(
  approach: Approach,
  snapshot: Snapshot,
  firstVariant: string | undefined,
): Promise<Recipe[]> {
  const { project, files, ownModules, pythons } = approach;
  const { tree, root } = snapshot;
  const { overrides, isTestSide } = project;
  const here = layoutOf(tree, await projectsIn(tree, files[0] ?? '', isTestSide), ownModules, isTestSide);
  const configured = (script: string | undefined): Command[] =>
    script === undefined ? [] : [inEnvironment(root, shellCommand(script))];
  const plans = new Map<string, TestSidePlan>();
  const recipes: Recipe[] = [];
  for (const { variant, helpsWith } of await ladderOf(approach, snapshot, here, firstVariant)) {
    const key = `${variant.test} ${variant.config}`;
    const plan = plans.get(key) ?? (await planTestSide(approach, snapshot, here, variant));
    plans.set(key, plan);
    const python = pythons.find((one) => labelOf(one) === variant.python) ?? approach.python;
    const { tools, install } = await environmentOf(approach, snapshot, here, variant, python);
    const { dir } = here.members[0];
    // With everything installed, it is the last try, and must not stop where the test's own set-up would go on.
    const checksImports = approach.toolset !== 'full' && plan.modules.length > 0;
    recipes.push({
      variant: formOf(variant),
      identity: JSON.stringify([
        variant.python,
        variant.builds,
        variant.restoresAliases,
        tools.map(({ key }) => key),
        plan.edits,
      ]),
      helpsWith,
      alterations: [...plan.alterations, ...alterationsOf(approach, variant)],
      carry: [],
      edits: plan.edits,
      tools,
      install,
      outerFiles: {},
      links: [],
      build: [
        ...configured(overrides.build),
        ...(checksImports ? [runModule(root, dir, ['firstfail_imports', ...plan.modules])] : []),
      ],
      buildOutputs: [],
      testBuild: configured(overrides.testBuild),
      run: (request) => runPlan(approach, plan.config, dir, request),
    });
  }
  return recipes;
}

async function planTestSide(
  approach: Approach,
  snapshot: Snapshot,
  here: Layout,
  variant: Variant,
): Promise<TestSidePlan> {
  const config =
    approach.runner === 'pytest' ? await pytestConfigOf(approach, snapshot, variant.config) : undefined;
  const adapted = await adapt(approach, snapshot, here, variant.test, config?.edits ?? {});
  const modules = new Set<string>();
  for (const path of approach.files) {
    const source = await parseSource(path, adapted.edits[path] ?? here.tree.read(path) ?? '');
    const atTop = importsOf(source).filter(({ node }) => node.parent === source.root);
    for (const module of atTop.flatMap(modulesOf).filter((name) => !name.startsWith('.'))) {
      const file = fileOfModule(here.tree, here.roots, module);
      if (file && !approach.project.isTestSide(file)) modules.add(module);
    }
  }
  return {
    config,
    edits: { ...config?.edits, ...adapted.edits },
    alterations: [...(config?.alterations ?? []), ...adapted.alterations],
    modules: [...modules],
  };
}

function alterationsOf(approach: Approach, { python, dependencies, restoresAliases }: Variant): string[] {
  const [usual = approach.python] = approach.pythons;
  return [
    ...(python === labelOf(usual) ? [] : [`Ran on Python ${python}.`]),
    ...(dependencies === 'recent'
      ? ["Resolved the commit's dependencies as of the fix, without its lockfile."]
      : []),
    ...(restoresAliases ? ['Restored the aliases in collections that Python 3.10 removed.'] : []),
  ];
}

function runPlan(
  approach: Approach,
  config: PytestConfig | undefined,
  cwd: string,
  { file, selectors, titles, root, scratch }: RunRequest,
): RunPlan {
  const [requestPath, report] = [posix.join(scratch, 'request.json'), posix.join(scratch, 'report.jsonl')];
  const request = {
    file: posix.join(root, file),
    selectors: selectors ?? null,
    titles: titles?.map((title) => title.replace(/^.*[.#]/, '')) ?? null,
    report,
    arguments: config ? pytestArguments(approach, config, root) : [],
  };
  return {
    command: runModule(root, cwd, [`firstfail_${approach.runner}`, requestPath]),
    // The report exists from the start, so that a test's output is never taken for it.
    files: { [requestPath]: JSON.stringify(request), [report]: '' },
    reportPath: report,
    read: (reports) => readReport(reports.join('\n'), approach.project.isTestSide),
  };
}
