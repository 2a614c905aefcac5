import { posix } from 'node:path';
import { foldersUpFrom, isWithin } from '../../../model/paths.js';
import type { Command } from '../../../model/recipe.js';
import { shellCommand } from '../../../model/recipe.js';
import { mentions } from '../../../model/text.js';
import type { Tree } from '../../../model/tree.js';
import { type Closure, closureOf, resolveFile } from '../imports/closure.js';
import { type Layout, type Package, workspaceClosure } from '../manifest/packages.js';
import { SIDE_PROGRAM, type Step, stepsOf } from '../manifest/scripts.js';

export interface Build {
  commands: Command[];
  /** The commands and their configuration files, in which the build's tools are named. */
  text: string;
  /** Build products that the tests import. */
  outputs: string[];
  /** Whether the tests import a path that only the build makes, or keeps fresh. */
  isRequired: boolean;
}

const BUILD_SCRIPTS: readonly string[] = [
  'build',
  'compile',
  'bundle',
  'transpile',
  'pretest',
  'prepare',
  'prepack',
  'prepublish',
];
// Parts of a build that tests do not need, by the script's name.
const SIDE_SCRIPT =
  /(?:^|[:_-])(?:types?|typings|typecheck|dts|docs?|man|lint|format|size|site|website|examples?|readme|changelog|tests?)$/;
const OUTPUT_FOLDER =
  /^(?:dist|distribution|build|built|out|bundles?|umd|cjs|esm)\/|(?:^|[./])(?:min|bundle)\.[cm]?js$/;

/** With a `depth` of `whole`, the build script runs in full, side steps included. */
export function buildOf(tree: Tree, layout: Layout, closure: Closure, depth: 'needed' | 'whole'): Build {
  const members = workspaceClosure(layout, [...closure.packages.keys()]);
  const withSteps = (member: Package): [Package, Step][] =>
    buildSteps(member, depth).map((step) => [member, step]);
  const own = members.flatMap(withSteps);
  const steps = own.length > 0 ? own : withSteps(layout.root);
  const configFiles = steps.flatMap(([{ dir }, step]) => configFilesOf(tree, dir, step));
  // A configuration may import the manifest, which names every tool.
  const configText = closureOf(tree, layout, configFiles)
    .files.filter((path) => posix.basename(path) !== 'package.json')
    .map((path) => tree.read(path) ?? '');
  const text = [...steps.map(([, step]) => step.text), ...configText].join('\n');

  const isGenerated = (path: string): boolean => {
    const owner = members.findLast(({ dir }) => isWithin(path, dir)) ?? layout.root;
    return steps.length > 0 && looksGenerated(posix.relative(owner.dir, path), tree, owner, text);
  };
  const committed = closure.files.filter(isGenerated);
  const absent = steps.length > 0 ? closure.absent.filter(isGenerated) : [];
  return {
    commands: steps.map(([{ dir }, step]) => shellCommand(step.text, dir, binFolders(dir))),
    text,
    // Only the entry point is sure to be rebuilt, because a hand-written file may live among build products.
    outputs: [...new Set([...committed.slice(0, 1), ...absent, ...closure.absentEntries])],
    isRequired: committed.length + absent.length > 0,
  };
}

/** Where a script run in `dir` finds the snapshot's programs. */
export function binFolders(dir: string): string[] {
  return foldersUpFrom(dir).map((folder) => posix.join(folder, 'node_modules/.bin'));
}

function buildSteps({ scripts }: Package, depth: 'needed' | 'whole'): Step[] {
  const isNeeded = ({ scripts: chain, words }: Step): boolean =>
    !chain.slice(1).some((name) => SIDE_SCRIPT.test(name)) && !SIDE_PROGRAM.test(words[0] ?? '');
  const stepsFor = (name: string): Step[] => {
    const steps = stepsOf(scripts, name);
    return depth === 'whole' && name === 'build' ? steps : steps.filter(isNeeded);
  };
  return BUILD_SCRIPTS.map(stepsFor).find((steps) => steps.length > 0) ?? [];
}

/** The files that a step names, and those that its program reads by default. */
function configFilesOf(tree: Tree, dir: string, { words }: Step): string[] {
  const programs = words
    .map((word) => (word === 'tsc' ? 'tsconfig' : word))
    .filter((word) => /^[a-z]{3,}$/.test(word));
  const isDefault = (name: string): boolean =>
    programs.some((program) => new RegExp(`^\\.?${program}(?:\\.config|rc|file|\\.json$)`, 'i').test(name));
  const named = words.flatMap((word) =>
    word.includes('.') ? (resolveFile(tree, posix.join(dir, word)) ?? []) : [],
  );
  const defaults = tree.paths.filter(
    (path) => posix.dirname(path) === dir && isDefault(posix.basename(path)),
  );
  return [...named.filter((path) => !isWithin(path, posix.join(dir, 'src'))), ...defaults];
}

function looksGenerated(relative: string, tree: Tree, owner: Package, buildText: string): boolean {
  if (/\.[cm]?tsx?$|^(?:src|source|tests?)\/|package\.json$/.test(relative)) return false;
  if (OUTPUT_FOLDER.test(relative)) return true;
  const hasSourceFolder = ['src', 'source'].some((name) =>
    tree.paths.some((path) => isWithin(path, posix.join(owner.dir, name))),
  );
  return (
    hasSourceFolder && (relative.startsWith('lib/') || mentions(buildText.replace(/src\/\S+/g, ''), relative))
  );
}
