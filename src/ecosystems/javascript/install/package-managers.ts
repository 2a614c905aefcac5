import { posix } from 'node:path';
import semver from 'semver';
import type { Command, Tools } from '../../../model/recipe.js';
import type { Tree } from '../../../model/tree.js';
import { declaredManager, type Lockfile, type ManagerName } from '../manifest/lockfile.js';
import type { Dependencies, Layout } from '../manifest/packages.js';

export interface PackageManager {
  name: ManagerName | 'bun';
  /** The manager itself. A commit needs the version that wrote its lockfile, whatever the machine has. */
  tools: Tools[];
  /** Ways to install, best first. `asOf` is given when there is no lockfile. */
  install(cwd: string, asOf: string | undefined): Command[];
}

const NPM_FLAGS: readonly string[] = [
  '--no-audit',
  '--no-fund',
  '--no-save',
  '--engine-strict=false',
  '--loglevel=error',
  // By default an unreachable host costs over a minute for each try.
  '--fetch-retry-mintimeout=1000',
  '--fetch-retry-maxtimeout=4000',
];
const PNPM_FLAGS: readonly string[] = [
  '--no-frozen-lockfile',
  '--prefer-offline',
  '--reporter=append-only',
  '--config.engine-strict=false',
  '--config.strict-peer-dependencies=false',
  '--config.strict-dep-builds=false',
  '--config.allow-non-applied-patches=true',
  '--config.allow-unused-patches=true',
  '--config.manage-package-manager-versions=false',
  '--config.package-manager-strict=false',
];
const YARN_BERRY_ENV: Record<string, string> = {
  YARN_NODE_LINKER: 'node-modules',
  YARN_ENABLE_IMMUTABLE_INSTALLS: 'false',
  YARN_ENABLE_TELEMETRY: 'false',
  YARN_ENABLE_HARDENED_MODE: 'false',
};
const BUN_LOCKFILES: readonly string[] = ['bun.lock', 'bun.lockb'];
// npm 12 runs only the install scripts that `allowScripts` lists. A commit with no such list relied on them all.
const AS_BEFORE_NPM_12: Record<string, string> = { npm_config_dangerously_allow_all_scripts: 'true' };
// A dependency is often published minutes after the commit that asks for it.
const PUBLISHING_DELAY_MS = 24 * 3_600_000;

export function managerOf(tree: Tree, { root }: Layout, lockfile: Lockfile | undefined): PackageManager {
  const declared = declaredManager(root);
  const hasPnpmWorkspace = tree.has(posix.join(root.dir, 'pnpm-workspace.yaml'));
  const name = lockfile?.manager ?? declared?.name ?? (hasPnpmWorkspace ? 'pnpm' : 'npm');
  const major = declared?.name === name ? semver.major(declared.version) : undefined;
  if (name === 'pnpm') return pnpm(major, lockfile?.text ?? '');
  if (name === 'yarn') return yarn(lockfile ? lockfile.text.includes('__metadata:') : (major ?? 1) > 1);
  return { name, tools: [], install: (cwd, asOf) => npmInstall(cwd, asOf, root.manifest.allowScripts) };
}

/** Bun, for a project that is locked by nothing else. */
export function bunOf(tree: Tree, { root }: Layout): PackageManager | undefined {
  if (!BUN_LOCKFILES.some((name) => tree.has(posix.join(root.dir, name)))) return undefined;
  return {
    name: 'bun',
    tools: [npmTools({ bun: '1' })],
    install: (cwd) => [{ program: 'bun', args: ['install', '--no-save'], cwd }],
  };
}

/** The project's registry settings, for an install made outside it. */
export function registrySettings(tree: Tree, { root }: Layout): Record<string, string> {
  const npmrc = tree.read(posix.join(root.dir, '.npmrc'));
  return npmrc === undefined ? {} : { '.npmrc': npmrc };
}

export interface ToolsOptions {
  asOf?: string;
  files?: Record<string, string>;
  /** Indirect dependencies to replace with an empty package. */
  leftOut?: readonly string[];
  /** The project's list of the packages whose install scripts may run. */
  allowScripts?: unknown;
}

/** A folder with just these packages from the registry. */
export function npmTools(wanted: Dependencies, options: ToolsOptions = {}): Tools {
  const { asOf, files = {}, leftOut = [], allowScripts } = options;
  const stubs = Object.fromEntries(leftOut.map((name) => [name, 'file:left-out']));
  const overrides = Object.fromEntries(leftOut.map((name) => [name, `$${name}`]));
  const manifest = JSON.stringify({
    private: true,
    dependencies: { ...wanted, ...stubs },
    overrides,
    allowScripts,
  });
  return {
    key: `tools ${manifest} ${asOf}`,
    files: { ...files, 'package.json': manifest, 'left-out/package.json': '{}' },
    attempts: npmInstall('.', asOf, allowScripts),
    outputs: ['node_modules'],
    bin: 'node_modules/.bin',
  };
}

function npmInstall(cwd: string, asOf: string | undefined, allowScripts: unknown): Command[] {
  const date = asOf && new Date(Date.parse(asOf) + PUBLISHING_DELAY_MS).toISOString();
  const before = date ? [`--before=${date}`] : [];
  const variants = [
    ['--prefer-offline', ...before],
    ['--legacy-peer-deps', ...before],
    ...(date ? [['--force']] : []),
  ];
  const env = allowScripts === undefined ? AS_BEFORE_NPM_12 : {};
  return variants.map((flags) => ({ program: 'npm', args: ['install', ...NPM_FLAGS, ...flags], cwd, env }));
}

function pnpm(declaredMajor: number | undefined, lockText: string): PackageManager {
  const format = Number(/^lockfileVersion: '?(\d+)/m.exec(lockText)?.[1] ?? 9);
  // pnpm before 7 cannot download on current Node, and pnpm after 10 needs a newer Node than we do.
  const major = Math.min(10, Math.max(7, declaredMajor ?? (format >= 9 ? 10 : format + 2)));
  return {
    name: 'pnpm',
    tools: [npmTools({ pnpm: `${major}` })],
    install: (cwd) => [{ program: 'pnpm', args: ['install', ...PNPM_FLAGS], cwd }],
  };
}

function yarn(isBerry: boolean): PackageManager {
  const classic = { args: ['install', '--ignore-engines', '--non-interactive', '--prefer-offline'] };
  const berry = { args: ['install'], env: YARN_BERRY_ENV };
  return {
    name: 'yarn',
    tools: [npmTools(isBerry ? { '@yarnpkg/cli-dist': '4' } : { yarn: '1' })],
    install: (cwd) => [{ program: 'yarn', cwd, ...(isBerry ? berry : classic) }],
  };
}
