import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UsageError } from '../model/errors.js';
import type { WorkflowStep } from '../report/workflows.js';

export interface Toolchain {
  name: string;
  steps: WorkflowStep[];
}

type Has = (...names: string[]) => string | undefined;

/** The toolchains that the files at the root of a repository call for. */
export function detectToolchains(root: string): Toolchain[] {
  const has: Has = (...names) => names.find((name) => existsSync(join(root, name)));
  const found = has('package.json') ? [node(root, has)] : [];
  const add = (name: string, ...steps: WorkflowStep[]): void => {
    found.push({ name, steps });
  };
  if (has('pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt')) {
    const file = has('.python-version');
    const version: WorkflowStep['with'] = file
      ? { 'python-version-file': file }
      : { 'python-version': '3.x' };
    add('Python', { uses: 'actions/setup-python@v6', with: version });
  }
  if (has('go.mod'))
    add('Go', { uses: 'actions/setup-go@v6', with: { 'go-version-file': 'go.mod', cache: false } });
  if (has('Cargo.toml')) {
    const pinned = has('rust-toolchain.toml', 'rust-toolchain');
    add('Rust', { run: pinned ? 'rustup toolchain install' : 'rustup default stable' });
  }
  if (has('pom.xml', 'build.gradle', 'build.gradle.kts')) {
    const file = has('.java-version');
    const version: WorkflowStep['with'] = file ? { 'java-version-file': file } : { 'java-version': '17' };
    add('Java', { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', ...version } });
  }
  return found;
}

function node(root: string, has: Has): Toolchain {
  const manifest = readManifest(join(root, 'package.json'));
  const file = has('.nvmrc', '.node-version') ?? (manifest.volta?.node ? 'package.json' : undefined);
  const version: WorkflowStep['with'] = file ? { 'node-version-file': file } : { 'node-version': 'lts/*' };
  // A cache written by a job that runs replayed code could poison other workflows.
  const steps: WorkflowStep[] = [
    { uses: 'actions/setup-node@v6', with: { ...version, 'package-manager-cache': false } },
  ];
  const declared = /^(npm|pnpm|yarn)@/.exec(String(manifest.packageManager))?.[1];
  const locked = has('pnpm-lock.yaml', 'pnpm-workspace.yaml') ? 'pnpm' : has('yarn.lock') && 'yarn';
  const manager = declared ?? locked ?? 'npm';
  // Corepack gives each old commit the version that its own package.json names. Node 25 dropped it.
  if (manager !== 'npm') steps.push({ run: 'npm install --global --force corepack && corepack enable' });
  return { name: `Node with ${manager}`, steps };
}

function readManifest(path: string): { packageManager?: unknown; volta?: { node?: unknown } } {
  try {
    return JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, '')) ?? {};
  } catch (error) {
    throw new UsageError(`${path} cannot be read: ${messageOf(error)}.`, 'Correct it, and run this again.');
  }
}
