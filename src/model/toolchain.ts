import { dirname, join } from 'node:path';
import type { Stage } from './result.js';

/** A compiler or interpreter, such as a JDK, that is installed on this machine. */
export interface Toolchain {
  /** Major, minor and patch. Java 1.8.0_392 is [8, 0, 392]. */
  version: readonly [number, number, number];
  /** Absolute: a value for JAVA_HOME, or the prefix of a Node or a Go, or of a Python outside any virtual environment. */
  home: string;
  /** The absolute path of `go`, `java`, `node` or `python`. */
  program: string;
}

/** What a language may ask of this machine while it looks for toolchains. Paths are absolute. */
export interface ToolchainHost {
  /** Our own environment, whose variables say where installers put things. */
  variables: Record<string, string | undefined>;
  /** The folders on the PATH of replayed code. */
  path: string[];
  /** The configured folders and their children, then what GitHub's setup actions installed under this name. */
  installFolders(toolName: RegExp): string[];
  children(folder: string): string[];
  exists(path: string): boolean;
  read(path: string): string;
  /** Resolves links, and leaves out repeats and paths that do not exist. */
  realPaths(paths: readonly string[]): string[];
  ask(
    program: string,
    args: string[],
  ): Promise<{ stdout: string; log: string; exitCode: number | undefined }>;
}

/** Lists a language's toolchains, the user's default first. Undefined stands for one that does not work. */
export type ToolchainFinder = (host: ToolchainHost) => Promise<(Toolchain | undefined)[]>;

/** The user's default comes first, and the others from newest to oldest. */
export type Toolchains = (finder: ToolchainFinder) => Promise<readonly Toolchain[]>;

export function versionOf(text: string): Toolchain['version'] {
  const [major = 0, minor = 0, patch = 0] = text.split(/[._]/).map(Number);
  return [major, minor, patch];
}

/** The toolchains whose program is on the PATH, or in the `bin` of a prefix. The group of `version` is what it prints. */
export function toolchainsBelow(
  host: ToolchainHost,
  prefixes: readonly string[],
  { name, args, version }: { name: string; args: string[]; version: RegExp },
): Promise<(Toolchain | undefined)[]> {
  const folders = [...host.path, ...prefixes.map((prefix) => join(prefix, 'bin'))];
  const ask = async (program: string): Promise<Toolchain | undefined> => {
    const stated = version.exec((await host.ask(program, args)).stdout)?.[1];
    return stated ? { version: versionOf(stated), home: dirname(dirname(program)), program } : undefined;
  };
  return Promise.all(host.realPaths(folders.map((folder) => join(folder, name))).map(ask));
}

/** How to tell which toolchain a commit needs, and how to download it. A `release` is a number such as 18 for Node 18. */
export interface ToolchainSource {
  finder: ToolchainFinder;
  /** Its installs and recipes use the first on the PATH, where other languages pick a toolchain themselves. */
  isTakenFromPath?: true;
  /** Set when its recipes use another release only after a commit has stopped at this stage. */
  helpsOnlyAt?: Stage;
  releaseOf(toolchain: Toolchain): number;
  nameOf(release: number): string;
  /** The files at the top of a repository that may name a release. The functions below get their joined text. */
  files: readonly string[];
  /** The oldest release on which the project says that it runs. */
  required(text: string): number | undefined;
  /** The input of the set-up action that takes a version, and a pattern whose group is that version's release. */
  setupInput: { name: string; release: RegExp };
  ofItsDay(text: string, date: string): number;
  /** An installed release that is newer by at most this much is near enough. */
  tolerance: number;
  /** Commands that install the release below `folder`. The first whose program is on the PATH is used. */
  downloads(release: number, folder: string): string[][];
}

/** Installs a package of conda-forge, which has old releases of most toolchains. */
export function fromCondaForge(spec: string, folder: string): string[][] {
  const args = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    `${folder}/env`,
    '--override-channels',
    '-c',
    'conda-forge',
    spec,
  ];
  return ['micromamba', 'mamba', 'conda'].map((program) => [program, ...args]);
}
