import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { getOrCompute } from '../model/collections.js';
import { orUndefined } from '../model/lenient.js';
import type { Toolchain, ToolchainFinder, ToolchainHost, Toolchains } from '../model/toolchain.js';
import { pathFolders } from './environment.js';
import { runProcess } from './run-process.js';

export interface ToolchainSearch {
  /** The configured folders. Each is a toolchain's own folder, or holds several. */
  folders: readonly string[];
  /** The environment of replayed code. Interpreters are asked for their versions in it. */
  env: Record<string, string>;
  /** Our own environment, for the variables that say where installers put things. */
  hints: Record<string, string | undefined>;
  signal: AbortSignal;
}

const ASK_LIMIT_MS = 20_000;

/** Runs each finder once, when it is first asked for. */
export function installedToolchains(search: ToolchainSearch): Toolchains {
  const found = new Map<ToolchainFinder, Promise<Toolchain[]>>();
  return (finder) => getOrCompute(found, finder, () => finder(hostOf(search)).then(ordered));
}

function hostOf({ folders, env, hints, signal }: ToolchainSearch): ToolchainHost {
  const children = (folder: string): string[] =>
    orUndefined(() => readdirSync(folder).map((name) => join(folder, name))) ?? [];
  // The setup actions install into TOOL/VERSION/ARCHITECTURE.
  const toolCache = hints.RUNNER_TOOL_CACHE ?? hints.AGENT_TOOLSDIRECTORY ?? '';
  return {
    variables: hints,
    path: pathFolders(env),
    installFolders: (toolName) => [
      ...folders.map((folder) => resolve(folder)).flatMap((folder) => [folder, ...children(folder)]),
      ...children(toolCache)
        .filter((folder) => toolName.test(basename(folder)))
        .flatMap(children)
        .flatMap(children),
    ],
    children,
    exists: existsSync,
    read: (path) => readFileSync(path, 'utf8'),
    realPaths: (paths) => [...new Set(paths.filter(existsSync).map((path) => realpathSync(path)))],
    ask: (program, args) =>
      runProcess({ program, args, cwd: tmpdir(), env, timeLimitMs: ASK_LIMIT_MS, signal }),
  };
}

function ordered(candidates: (Toolchain | undefined)[]): Toolchain[] {
  const found = candidates.filter((toolchain) => toolchain !== undefined);
  const [preferred, ...others] = found.filter(
    (toolchain, index) => found.findIndex(({ program }) => program === toolchain.program) === index,
  );
  others.sort(({ version: a }, { version: b }) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2]);
  return preferred ? [preferred, ...others] : [];
}
