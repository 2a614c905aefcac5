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
import { managerOf } from './package-managers.js';

export interface SnapshotInstall {
  tools: Tools[];
  install?: Installation;
}

const KEPT_FIELDS: readonly string[] = ['name', 'version', 'private', 'workspaces', 'resolutions', 'pnpm'];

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
  const settings = ['.npmrc', 'pnpm-workspace.yaml'].map((name) =>
    snapshot.tree.read(posix.join(layout.root.dir, name)),
  );
  const unversioned = manifests.map(([path, text]) => [path, { ...JSON.parse(text), version: undefined }]);
  const key = JSON.stringify([unversioned, install.attempts, locked, settings]);
  return { tools, install: hasLocal ? install : { ...install, key } };
}

/** The install that the project's own developers would run, lifecycle scripts included. */
export function fullInstall(snapshot: Snapshot, layout: Layout): Promise<SnapshotInstall> {
  return installWith(snapshot, layout, {});
}

async function installWith(
  snapshot: Snapshot,
  layout: Layout,
  manifests: Record<string, string>,
): Promise<Required<SnapshotInstall>> {
  const lockfile = lockfileOf(snapshot.tree, layout);
  const manager = managerOf(snapshot.tree, layout, lockfile);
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
