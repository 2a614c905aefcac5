import { posix } from 'node:path';
import type { Tree } from '../../../model/tree.js';
import { type Closure, closureOf } from '../imports/closure.js';
import { type Layout, layoutOf } from '../manifest/packages.js';
import { filesNamedBy, type RunnerSetup } from './runner-setup.js';

/** One commit's packages, and what a set of tests imports there. */
export interface ProjectView {
  tree: Tree;
  layout: Layout;
  closure: Closure;
}

export function readProject(tree: Tree, files: readonly string[]): ProjectView {
  const layout = layoutOf(tree, files[0] ?? '');
  return { tree, layout, closure: closureOf(tree, layout, files) };
}

/** The runner's configuration files, with the set-up files that they name and all that those import. */
export function configClosure(setup: RunnerSetup, { tree, layout }: ProjectView): Closure {
  return closureOf(tree, layout, [...setup.configFiles, ...filesNamedBy(setup, tree)]);
}

/** All the text in which a tool that the runner loads could be named. */
export function runnerText(setup: RunnerSetup, view: ProjectView): string {
  const { tree, layout } = view;
  const dirs = [layout.tested.dir, layout.root.dir];
  const { name } = setup.runner;
  const implicit = { jest: /^(?:\.babelrc|babel\.config|\.swcrc)/, vitest: /^vite\.config\./ }[name];
  const implicitFiles = tree.paths.filter(
    (path) => dirs.includes(posix.dirname(path)) && implicit?.test(posix.basename(path)),
  );
  const hasBabelKey = name === 'jest' && 'babel' in setup.home.manifest;
  return [
    name,
    hasBabelKey ? 'babel' : '',
    setup.checksTypes ? 'typescript vue-tsc' : '',
    [...setup.prefix, ...setup.launcher, ...setup.flags].join(' '),
    setup.env.NODE_OPTIONS ?? '',
    JSON.stringify(setup.manifestConfig ?? ''),
    ...configClosure(setup, view).packages.keys(),
    ...[...setup.configFiles, ...implicitFiles].map(
      (path) => `${path.replace(/rc\b/, '')} ${tree.read(path) ?? ''}`,
    ),
    ...filesNamedBy(setup, tree).flatMap((path) => (/config/.test(path) ? (tree.read(path) ?? '') : [])),
  ].join('\n');
}
