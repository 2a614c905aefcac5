import { posix } from 'node:path';
import { importsOf } from '../imports/imports.js';
import type { Package } from '../manifest/packages.js';
import { anyScript } from '../runners/any-script.js';
import { jasmine } from '../runners/jasmine.js';
import { mocha } from '../runners/mocha.js';
import { qunit } from '../runners/qunit.js';
import type { Runner } from '../runners/runner.js';
import { RUNNERS } from '../runners/table.js';
import type { ProjectView } from './project-view.js';
import { testSteps, unknownTestCommands, withoutLaunchers } from './test-steps.js';

const JASMINE_MATCHER = /\)\s*\.(?:not\.)?to(?:Be|Equal|Have|Throw|Contain|Match)\w*\(/;

/** The runner that the test file imports, if it imports one. */
export function importedRunner({ tree, closure }: ProjectView, file: string): Runner | undefined {
  const importedBy = (files: readonly string[]): Runner | undefined => {
    const specifiers = files.flatMap((path) => importsOf(path, tree.read(path) ?? ''));
    return RUNNERS.find(({ modules }) => modules.some((name) => specifiers.includes(name)));
  };
  const helpers = RUNNERS.flatMap(({ modules }) =>
    modules.flatMap((name) => closure.packages.get(name) ?? []),
  );
  const usesQUnit = /^\s*QUnit\.(?:test|module)\b/m.test(tree.read(file) ?? '');
  return importedBy([file]) ?? (usesQUnit ? qunit : importedBy(helpers));
}

/** The runner that the scripts start or, failing that, the manifest lists or a wrapper hides. */
export function declaredRunner(view: ProjectView, file: string): Runner | undefined {
  const homes = [view.layout.tested, view.layout.root];
  const started = homes
    .flatMap((home) => testSteps(home, file))
    .flatMap(({ words }) => RUNNERS.filter((runner) => runner.startedAt(words) >= 0));
  const listed = homes.flatMap((home) => RUNNERS.filter((runner) => isListed(runner, home)));
  const all = [...started, ...listed, ...homes.flatMap((home) => wrappedRunners(view, home))];
  // Tests that use globals cannot belong to a runner that has none.
  const chosen = all.find(({ hasGlobals }) => hasGlobals) ?? all[0];
  // Some projects run one folder with mocha, and another with jasmine in a browser.
  const hasJasmine = homes.some(
    ({ development }) => 'jasmine-core' in development || 'jasmine' in development,
  );
  const isJasmine = hasJasmine && JASMINE_MATCHER.test(view.tree.read(file) ?? '');
  if (isJasmine && (chosen ?? mocha) === mocha && !view.closure.packages.has('expect')) return jasmine;
  return chosen ?? (homes.some((home) => unknownTestCommands(home).length > 0) ? anyScript : undefined);
}

export function isListed(runner: Runner, { development, runtime }: Package): boolean {
  return runner.package !== undefined && runner.package in { ...development, ...runtime };
}

/** A wrapper that we do not know gives its runner away by a configuration, or by a package such as `@types/jest`. */
function wrappedRunners({ tree }: ProjectView, home: Package): Runner[] {
  const programs = unknownTestCommands(home).map((words) => withoutLaunchers(words)[0] ?? '');
  const files = tree.paths
    .filter((path) => posix.dirname(path) === home.dir)
    .map((path) => posix.basename(path));
  const leavesTraces = ({ name, wrappers, configFile, manifestKey = '' }: Runner): boolean =>
    wrappers !== undefined &&
    (manifestKey in home.manifest ||
      `@types/${name}` in home.development ||
      files.some((file) => configFile?.test(file)));
  return [
    ...RUNNERS.filter(({ wrappers }) => programs.some((program) => wrappers?.test(program))),
    ...(programs.length > 0 ? RUNNERS.filter(leavesTraces) : []),
  ];
}
