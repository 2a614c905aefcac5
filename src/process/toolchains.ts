import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import pLimit from 'p-limit';
import type { Toolchain, ToolchainKind, Toolchains } from '../model/toolchain.js';
import { type ProcessResult, runProcess } from './run-process.js';

export interface ToolchainSearch {
  /** From the configuration. Each is a toolchain's own folder, or holds several. */
  folders: readonly string[];
  /** The environment of replayed code. Interpreters are asked for their versions in it. */
  env: Record<string, string>;
  /** Our own environment, for the variables that say where installers put things. */
  hints: Record<string, string | undefined>;
  signal: AbortSignal;
}

const ASK_LIMIT_MS = 20_000;
const ASKED_AT_ONCE = 4;
const PYTHON_NAME = /^python(?:[23](?:\.\d+)?)?$/;
// A virtual environment may hold the fixed code, so the interpreter behind it is reported.
const DESCRIBE_PYTHON = `import sys
print("%d.%d.%d" % sys.version_info[:3])
print(getattr(sys, "base_prefix", sys.prefix))
print(getattr(sys, "_base_executable", sys.executable))`;

/** Looks for each kind once, when it is first asked for. */
export function installedToolchains(search: ToolchainSearch): Toolchains {
  const found: Partial<Record<ToolchainKind, Promise<Toolchain[]>>> = {};
  return (kind) => {
    found[kind] ??= { jdk: jdks, node: nodes, python: pythons }[kind](search).then(ordered);
    return found[kind];
  };
}

function jdks(search: ToolchainSearch): Promise<(Toolchain | undefined)[]> {
  const { env, hints } = search;
  const home = hints.HOME ?? '';
  const onPath = pathFolders(env).flatMap((folder) => realPaths([join(folder, 'javac')]));
  const homes = [
    hints.JAVA_HOME,
    ...onPath.map((javac) => dirname(dirname(javac))),
    ...Object.keys(hints)
      .filter((name) => name.startsWith('JAVA_HOME_'))
      .map((name) => hints[name]),
    ...listed(search),
    ...toolCache(hints, /^Java_/),
    ...[
      '/usr/lib/jvm',
      '/Library/Java/JavaVirtualMachines',
      join(hints.SDKMAN_DIR ?? join(home, '.sdkman'), 'candidates/java'),
    ].flatMap(children),
  ].filter((folder): folder is string => Boolean(folder));
  // macOS keeps the JDK inside a bundle, and conda inside its prefix.
  const inner = homes.flatMap((folder) => ['.', 'Contents/Home', 'lib/jvm'].map((at) => join(folder, at)));
  return Promise.all(realPaths(inner).map((folder) => jdkAt(folder, search)));
}

async function jdkAt(home: string, search: ToolchainSearch): Promise<Toolchain | undefined> {
  const has = (path: string): boolean => existsSync(join(home, path));
  // Some builds of JDK 8 come with no release file.
  if (!has('bin/javac') || !has('bin/java') || !(has('release') || has('lib/tools.jar'))) return undefined;
  const text = has('release')
    ? readFileSync(join(home, 'release'), 'utf8')
    : (await ask(join(home, 'bin/javac'), ['-version'], search)).log;
  const stated = /^(?:JAVA_VERSION="?|javac )(?:1\.)?(\d[\d._]*)/m.exec(text);
  return stated?.[1] ? { version: versionOf(stated[1]), home, program: join(home, 'bin/java') } : undefined;
}

function ask(program: string, args: string[], { env, signal }: ToolchainSearch): Promise<ProcessResult> {
  return runProcess({ program, args, cwd: tmpdir(), env, timeLimitMs: ASK_LIMIT_MS, signal });
}

function nodes(search: ToolchainSearch): Promise<(Toolchain | undefined)[]> {
  const { env, hints } = search;
  const prefixes = [
    ...listed(search),
    ...toolCache(hints, /^node$/),
    ...children(join(hints.NVM_DIR ?? join(hints.HOME ?? '', '.nvm'), 'versions/node')),
  ];
  const programs = [...pathFolders(env), ...prefixes.map(binOf)].map((folder) => join(folder, 'node'));
  const askNode = async (program: string): Promise<Toolchain | undefined> => {
    const stated = /^v(\d[\d.]*)/.exec((await ask(program, ['--version'], search)).stdout)?.[1];
    return stated ? { version: versionOf(stated), home: dirname(dirname(program)), program } : undefined;
  };
  return Promise.all(realPaths(programs).map(askNode));
}

function pythons(search: ToolchainSearch): Promise<(Toolchain | undefined)[]> {
  const { env, hints } = search;
  const home = hints.HOME ?? '';
  const prefixes = [
    ...listed(search),
    ...toolCache(hints, /^Python$/),
    ...children(join(hints.PYENV_ROOT ?? join(home, '.pyenv'), 'versions')),
    ...children(
      hints.UV_PYTHON_INSTALL_DIR ?? join(hints.XDG_DATA_HOME ?? join(home, '.local/share'), 'uv/python'),
    ),
  ];
  const onPath = pathFolders(env);
  const [preferred] = ['python3', 'python']
    .flatMap((name) => onPath.map((folder) => join(folder, name)))
    .filter((program) => existsSync(program));
  // Shims are slow to start, and lead to the versions that are listed anyway.
  const others = [...onPath.filter((folder) => !folder.endsWith('/shims')), ...prefixes.map(binOf)]
    .flatMap(children)
    .filter((program) => PYTHON_NAME.test(basename(program)));
  const programs = [...(preferred ? [preferred] : []), ...realPaths(others)];
  const limit = pLimit(ASKED_AT_ONCE);
  return Promise.all(programs.map((program) => limit(askPython, program, search)));
}

async function askPython(program: string, search: ToolchainSearch): Promise<Toolchain | undefined> {
  const answer = await ask(program, ['-E', '-s', '-S', '-c', DESCRIBE_PYTHON], search);
  const [version = '', prefix = '', executable = ''] = answer.stdout.split('\n');
  const [real] = realPaths([executable]);
  if (answer.exitCode !== 0 || !/^\d+\.\d+\.\d+$/.test(version) || !real) return undefined;
  return { version: versionOf(version), home: prefix, program: real };
}

function ordered(candidates: (Toolchain | undefined)[]): Toolchain[] {
  const found = candidates.filter((toolchain) => toolchain !== undefined);
  const [preferred, ...others] = found.filter(
    (toolchain, index) => found.findIndex(({ program }) => program === toolchain.program) === index,
  );
  others.sort(({ version: a }, { version: b }) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2]);
  return preferred ? [preferred, ...others] : [];
}

function versionOf(text: string): Toolchain['version'] {
  const [major = 0, minor = 0, patch = 0] = text.split(/[._]/).map(Number);
  return [major, minor, patch];
}

function listed({ folders }: ToolchainSearch): string[] {
  return folders.map((folder) => resolve(folder)).flatMap((folder) => [folder, ...children(folder)]);
}

/** The setup actions install into TOOL/VERSION/ARCHITECTURE. */
function toolCache(hints: ToolchainSearch['hints'], tool: RegExp): string[] {
  const cache = hints.RUNNER_TOOL_CACHE ?? hints.AGENT_TOOLSDIRECTORY;
  if (!cache) return [];
  return children(cache)
    .filter((folder) => tool.test(basename(folder)))
    .flatMap(children)
    .flatMap(children);
}

function binOf(prefix: string): string {
  return join(prefix, 'bin');
}

function pathFolders(env: Record<string, string>): string[] {
  return (env.PATH ?? '').split(delimiter).filter((folder) => folder.startsWith('/'));
}

function children(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** Of those that exist, without repeats. */
function realPaths(paths: readonly string[]): string[] {
  return [...new Set(paths.filter((path) => existsSync(path)).map((path) => realpathSync(path)))];
}
