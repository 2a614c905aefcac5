import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Toolchain } from '../../model/toolchain.js';
import type { Command, Installation, Snapshot, Tools } from '../ecosystem.js';
import type { Approach, Variant } from './approach.js';
import { runtimeRequirements } from './dependencies.js';
import type { Layout } from './layout.js';
import { pinsFor } from './lockfile.js';
import { loosened, type Requirement } from './requirements.js';

export interface Environment {
  tools: Tools[];
  install: Installation;
}

/** What to ask the installer for. An empty date means today. */
interface Wish {
  requirements: readonly Requirement[];
  constraints: readonly Requirement[];
  date: string;
}

const FOLDER = '../python';
const SETTINGS = '../python.json';
const PACKAGES = 'packages';
// For a project that takes its version from tags. It is high, so that checks for a least version pass.
const UNKNOWN_VERSION = '999.0.0';
const ISOLATION = { PYTHONPATH: '', PYTHONNOUSERSITE: '1', PYTHONHASHSEED: '0', PYTHONUTF8: '1' };

/** Makes a command run in the snapshot's virtual environment. */
export function inEnvironment(root: string, command: Command): Command {
  const env = { ...ISOLATION, VIRTUAL_ENV: posix.join(root, FOLDER), ...command.env };
  return { ...command, env, path: [`${FOLDER}/bin`] };
}

export function runModule(root: string, cwd: string, args: string[]): Command {
  return inEnvironment(root, { program: posix.join(root, FOLDER, 'bin/python'), args: ['-m', ...args], cwd });
}

/**
 * Each snapshot has an empty virtual environment that leads to its source, then to its own dependencies,
 * then to the fix's test tools. Those two layers are installed once for all snapshots that ask for the same.
 */
export async function environmentOf(
  approach: Approach,
  snapshot: Snapshot,
  here: Layout,
  variant: Variant,
  python: Toolchain,
): Promise<Environment> {
  const { root, shared } = snapshot;
  const shellInstall = approach.project.overrides.install;
  const layers = shellInstall === undefined ? await wishesOf(approach, snapshot, here, variant) : [];
  const tools = layers
    .filter(([wish]) => wish?.requirements.length)
    .map((wishes) => layerOf(wishes, python, shared));
  const settings = {
    root,
    shared,
    folder: posix.join(root, FOLDER),
    sourceRoots: here.roots.map((folder) => posix.join(root, folder)),
    layers: tools.map((layer) => posix.join(snapshot.folderOf(layer), PACKAGES)),
    ownModules: approach.ownModules,
    projects: here.members.map(({ dir, name = '', version = '' }) => ({
      folder: posix.join(root, dir),
      name: /^[\w.-]+$/.test(name) ? name : '',
      version: /^\d[\w.]*$/.test(version) ? version : UNKNOWN_VERSION,
    })),
    scripts: Object.assign({}, ...[...approach.fix.members, ...here.members].map(({ scripts }) => scripts)),
    shellInstall: shellInstall ?? null,
    builds: variant.builds && shellInstall === undefined,
    restoresAliases: variant.restoresAliases,
  };
  const args = ['-B', shimPath('firstfail_environment.py'), SETTINGS];
  const resolvedAsOf = layers[0]?.[0]?.date;
  return {
    tools,
    install: {
      files: { [SETTINGS]: JSON.stringify(settings) },
      attempts: [inEnvironment(root, { program: python.program, args, cwd: '.' })],
      outputs: [],
      ...(resolvedAsOf ? { resolvedAsOf } : {}),
    },
  };
}

/** For each layer, the wishes to try in turn. */
async function wishesOf(
  approach: Approach,
  snapshot: Snapshot,
  here: Layout,
  variant: Variant,
): Promise<Wish[][]> {
  const { fix, tools, toolset, project } = approach;
  const runtime = runtimeRequirements(here, tools);
  const anyTools = tools.map(loosened);
  const unlocked = (requirements: readonly Requirement[], date: string): Wish => ({
    requirements,
    constraints: [],
    date,
  });
  if (variant.dependencies === 'recent' && runtime.length > 0) {
    const together = [...runtime, ...anyTools];
    return [[unlocked(together, toolset === 'newest' ? '' : project.toolsDate), unlocked(together, '')]];
  }
  const { constraints, isComplete } = pinsFor(here.tree, here.members[0].dir, runtime);
  const date = isComplete ? '' : await snapshot.dateOf(here.members.flatMap(({ files }) => files));
  const asAtFix: Wish[] = [
    { ...pinsFor(fix.tree, fix.members[0].dir, tools), requirements: tools, date: project.toolsDate },
    unlocked(anyTools, project.toolsDate),
  ];
  return [
    [{ requirements: runtime, constraints, date }],
    [...(toolset === 'newest' ? [] : asAtFix), unlocked(anyTools, '')],
  ];
}

function layerOf(wishes: readonly Wish[], python: Toolchain, shared: string): Tools {
  const lists = wishes.flatMap(({ requirements, constraints }, index) => [
    [`requirements-${index}.txt`, requirements.join('\n')],
    [`constraints-${index}.txt`, constraints.join('\n')],
  ]);
  return {
    key: JSON.stringify(['python', python.program, wishes]),
    bin: `${PACKAGES}/bin`,
    files: Object.fromEntries(lists),
    outputs: [PACKAGES],
    attempts: wishes.map(({ date }, index) => ({
      program: python.program,
      args: [
        ...['-B', shimPath('firstfail_install.py'), shared, date, '--target', PACKAGES],
        ...['-r', `requirements-${index}.txt`, '-c', `constraints-${index}.txt`],
      ],
      cwd: '.',
      env: { PYTHONPATH: '' },
    })),
  };
}

function shimPath(name: string): string {
  return fileURLToPath(new URL(`./shims/${name}`, import.meta.url));
}
