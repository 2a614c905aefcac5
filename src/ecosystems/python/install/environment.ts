import { posix } from 'node:path';
import type { Command, Installation, Tools } from '../../../model/recipe.js';
import type { Toolchain } from '../../../model/toolchain.js';
import type { Snapshot } from '../../ecosystem.js';
import { shimPath } from '../../shim-path.js';
import type { Layout } from '../manifest/layout.js';
import { pinsFor } from '../manifest/lockfile.js';
import { loosened, nameOf, type Requirement } from '../manifest/requirements.js';
import type { Strategy, Variant } from '../strategy.js';
import { runtimeRequirements } from './dependencies.js';

export interface Environment {
  tools: Tools[];
  install: Installation;
}

/** What to ask the installer for. An empty date means today. */
interface PackageRequest {
  requirements: readonly Requirement[];
  constraints: readonly Requirement[];
  date: string;
}

const FOLDER = '../python';
const SETTINGS = '../python.json';
const PACKAGES = 'packages';
// This stands in for a version that comes from git tags. It is high, so that minimum version checks pass.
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
  strategy: Strategy,
  snapshot: Snapshot,
  here: Layout,
  variant: Variant,
  python: Toolchain,
): Promise<Environment> {
  const { root, shared } = snapshot;
  const shellInstall = strategy.project.overrides.install;
  const layers = shellInstall === undefined ? await requestsOf(strategy, snapshot, here, variant) : [];
  const tools = layers
    .filter(([request]) => request?.requirements.length)
    .map((requests) => layerOf(requests, python, shared));
  const settings = {
    root,
    shared,
    folder: posix.join(root, FOLDER),
    sourceRoots: here.roots.map((folder) => posix.join(root, folder)),
    layers: tools.map((layer) => posix.join(snapshot.folderOf(layer), PACKAGES)),
    ownModules: strategy.ownModules,
    projects: here.members.map(({ dir, name = '', version = '' }) => ({
      folder: posix.join(root, dir),
      name: /^[\w.-]+$/.test(name) ? name : '',
      version: /^\d[\w.]*$/.test(version) ? version : UNKNOWN_VERSION,
    })),
    scripts: Object.assign({}, ...[...strategy.fix.members, ...here.members].map(({ scripts }) => scripts)),
    shellInstall: shellInstall ?? null,
    builds: variant.builds && shellInstall === undefined,
    reusesBuilds: !snapshot.isFresh,
    restoresAliases: variant.restoresAliases,
  };
  const args = ['-B', shimPath('python', 'firstfail_environment.py'), SETTINGS];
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

/** For each layer of the environment, the requests to try in turn. */
async function requestsOf(
  strategy: Strategy,
  snapshot: Snapshot,
  here: Layout,
  variant: Variant,
): Promise<PackageRequest[][]> {
  const { fix, tools, toolset, project } = strategy;
  const pins = strategy.own?.pins ?? [];
  const isPinned = (one: Requirement): boolean => pins.map(nameOf).includes(nameOf(one));
  const runtime = [...runtimeRequirements(here, tools).filter((one) => !isPinned(one)), ...pins];
  const anyTools = tools.map((one) => (isPinned(one) ? one : loosened(one)));
  const unlocked = (requirements: readonly Requirement[], date: string): PackageRequest => ({
    requirements,
    constraints: [],
    date,
  });
  if (variant.dependencies === 'recent' && runtime.length > 0) {
    const together = [...runtime, ...anyTools];
    const asDeclared = strategy.own ? [unlocked([...runtime, ...tools], project.toolsDate)] : [];
    return [
      [
        ...asDeclared,
        unlocked(together, toolset === 'newest' ? '' : project.toolsDate),
        unlocked(together, ''),
      ],
    ];
  }
  const { constraints, isComplete } = pinsFor(here.tree, here.members[0].dir, runtime);
  const date = isComplete ? '' : await snapshot.dateOf(here.members.flatMap(({ files }) => files));
  const asAtFix: PackageRequest[] = [
    { ...pinsFor(fix.tree, fix.members[0].dir, tools), requirements: tools, date: project.toolsDate },
    unlocked(anyTools, project.toolsDate),
  ];
  return [
    // The versions that the project's own command asks for may be newer than this commit, or unlike its lockfile.
    [
      { requirements: runtime, constraints, date },
      ...(pins.length > 0 ? [unlocked(runtime, project.toolsDate)] : []),
    ],
    [...(toolset === 'newest' ? [] : asAtFix), unlocked(anyTools, '')],
  ];
}

function layerOf(requests: readonly PackageRequest[], python: Toolchain, shared: string): Tools {
  const lists = requests.flatMap(({ requirements, constraints }, index) => [
    [`requirements-${index}.txt`, requirements.join('\n')],
    [`constraints-${index}.txt`, constraints.join('\n')],
  ]);
  return {
    key: JSON.stringify(['python', python.program, requests]),
    bin: `${PACKAGES}/bin`,
    files: Object.fromEntries(lists),
    outputs: [PACKAGES],
    attempts: requests.map(({ date }, index) => ({
      program: python.program,
      args: [
        ...['-B', shimPath('python', 'firstfail_install.py'), shared, date, '--target', PACKAGES],
        ...['-r', `requirements-${index}.txt`, '-c', `constraints-${index}.txt`],
      ],
      cwd: '.',
      env: { PYTHONPATH: '' },
    })),
  };
}
