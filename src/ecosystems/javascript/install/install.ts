import { posix } from 'node:path';
import { tableAt } from '../../../model/lenient.js';
import type { Installation, Tools } from '../../../model/recipe.js';
import type { Snapshot } from '../../ecosystem.js';
import { lockedPart } from '../manifest/locked-part.js';
import { lockfileOf } from '../manifest/lockfile.js';
import {
  type Dependencies,
  type Layout,
  manifestPath,
  type Package,
  workspaceClosure,
} from '../manifest/packages.js';
import { SIDE_PROGRAM, stepsOf } from '../manifest/scripts.js';
import { bunOf, managerOf, type PackageManager } from './package-managers.js';

export interface SnapshotInstall {
  tools: Tools[];
  install?: Installation;
}

const KEPT_FIELDS: readonly string[] = [
  'name',
  'version',
  'private',
  'workspaces',
  'resolutions',
  'pnpm',
  'allowScripts',
];
const LIFECYCLE_SCRIPTS: readonly string[] = [
  'preinstall',
  'install',
  'postinstall',
  'prepare',
  'prepublish',
];

export function isLocal(range: string): boolean {
  return /^(?:file:|link:|portal:|\.{1,2}\/)/.test(range) && !range.startsWith('file:/');
}

/**
 * Installs what the tested package needs at run time, and of its development dependencies only `extras`.
 * The package manager is shown trimmed manifests beside the real lockfile, so it keeps the locked versions.
 */
export async function runtimeInstall(
  snapshot: Snapshot,
  layout: Layout,
  extras: readonly string[],
  imported: readonly string[],
): Promise<SnapshotInstall> {
  const used = new Set([layout.root, ...workspaceClosure(layout, imported)].map(({ dir }) => dir));
  const wantedBy = ({ dir, development, runtime }: Package): Dependencies => {
    const extra = Object.entries(development).filter(([name]) => extras.includes(name));
    return used.has(dir) ? { ...Object.fromEntries(extra), ...runtime } : {};
  };
  const wanted = layout.packages.flatMap((member) => Object.entries(wantedBy(member)));
  const external = wanted.filter(([name]) => !layout.packages.some((member) => member.name === name));
  if (external.length === 0) return { tools: [] };

  const manifests = layout.packages.map((member): [string, string] => {
    const kept = Object.entries(member.manifest).filter(([field]) => KEPT_FIELDS.includes(field));
    const optional = Object.keys(tableAt(member.manifest.optionalDependencies));
    const entries = Object.entries(wantedBy(member));
    const trimmed = {
      ...Object.fromEntries(kept),
      dependencies: Object.fromEntries(entries.filter(([name]) => !optional.includes(name))),
      optionalDependencies: Object.fromEntries(entries.filter(([name]) => optional.includes(name))),
      // "$name" refers to a dependency, which may have been trimmed away.
      overrides: Object.fromEntries(
        Object.entries(tableAt(member.manifest.overrides)).filter(
          ([, value]) => !JSON.stringify(value).includes('"$'),
        ),
      ),
    };
    return [manifestPath(member.dir), JSON.stringify(trimmed)];
  });
  const { tools, install } = await installWith(snapshot, layout, Object.fromEntries(manifests));

  const lockfile = lockfileOf(snapshot.tree, layout);
  const names = wanted.map(([name]) => name);
  const locked = lockfile && lockedPart(lockfile, names, extras.length > 0);
  // What a local dependency holds is not in any key, so such an install is never shared.
  const hasLocal = external.some(([, range]) => isLocal(range)) || /"file:(?!\/)/.test(locked ?? '');
  const settings = textsOf(snapshot, layout, ['.npmrc', 'pnpm-workspace.yaml']);
  const unversioned = manifests.map(([path, text]) => [path, { ...JSON.parse(text), version: undefined }]);
  const key = JSON.stringify([unversioned, install.attempts, locked, settings]);
  return { tools, install: hasLocal ? install : { ...install, key } };
}

/** The install that the project's own developers would run, lifecycle scripts included. */
export async function fullInstall(snapshot: Snapshot, layout: Layout): Promise<SnapshotInstall> {
  const lockfile = lockfileOf(snapshot.tree, layout);
  const bun = lockfile ? undefined : bunOf(snapshot.tree, layout);
  const preparesItself = ({ scripts }: Package): boolean =>
    LIFECYCLE_SCRIPTS.flatMap((name) => stepsOf(scripts, name)).some(
      ({ words }) => !words.slice(0, 2).some((word) => SIDE_PROGRAM.test(word)),
    );
  // Scripts that only set up git hooks fail in a snapshot, which is no repository.
  const withoutHooks = layout.packages
    .filter((member) => !preparesItself(member) && LIFECYCLE_SCRIPTS.some((name) => name in member.scripts))
    .map(({ dir, manifest }) => [manifestPath(dir), JSON.stringify({ ...manifest, scripts: {} })]);
  const { tools, install } = await installWith(snapshot, layout, Object.fromEntries(withoutHooks), bun);

  const hasLocal = ({ runtime, development }: Package): boolean =>
    Object.values({ ...runtime, ...development }).some(isLocal);
  // What a lifecycle script or a local dependency leaves behind is in no key, and neither is a binary lockfile.
  if (bun || layout.packages.some((member) => preparesItself(member) || hasLocal(member)))
    return { tools, install };
  const manifests = layout.packages.map(({ dir, manifest }) => [dir, { ...manifest, version: undefined }]);
  const settings = textsOf(snapshot, layout, ['.npmrc', '.yarnrc', '.yarnrc.yml', 'pnpm-workspace.yaml']);
  const key = JSON.stringify([manifests, install.attempts, lockfile?.text, settings]);
  return { tools, install: { ...install, key } };
}

function textsOf({ tree }: Snapshot, { root }: Layout, names: readonly string[]): (string | undefined)[] {
  return names.map((name) => tree.read(posix.join(root.dir, name)));
}

async function installWith(
  snapshot: Snapshot,
  layout: Layout,
  manifests: Record<string, string>,
  ownManager?: PackageManager,
): Promise<Required<SnapshotInstall>> {
  const lockfile = lockfileOf(snapshot.tree, layout);
  const manager = ownManager ?? managerOf(snapshot.tree, layout, lockfile);
  const asOf = lockfile
    ? undefined
    : await snapshot.dateOf(layout.packages.map(({ dir }) => manifestPath(dir)));
  return {
    tools: manager.tools,
    install: {
      files: { ...manifests, ...(lockfile ? { [lockfile.path]: lockfile.text } : {}) },
      attempts: manager.install(layout.root.dir, asOf),
      outputs: layout.packages.map(({ dir }) => posix.join(dir, 'node_modules')),
      ...(asOf && manager.name === 'npm' ? { resolvedAsOf: asOf } : {}),
    },
  };
}
