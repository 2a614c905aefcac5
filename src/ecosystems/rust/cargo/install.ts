import { posix } from 'node:path';
import { configuredInstall, type Installation, type Recipe } from '../../../model/recipe.js';
import type { Snapshot } from '../../ecosystem.js';
import type { BuildTarget } from '../build-target.js';
import { manifestPath } from '../manifest/manifest.js';
import type { TestTarget } from '../test-target.js';
import { CARGO_ENV } from './settings.js';

const CARGO_SETTINGS = /(?:^|\/)(?:Cargo\.toml|\.cargo\/config(?:\.toml)?)$/;

/** Makes a lockfile for a commit that has none. The build downloads the packages. */
export async function installOf(
  { project }: TestTarget,
  snapshot: Snapshot,
  { crate }: BuildTarget,
  hasDependencies: boolean,
  edits: Recipe['edits'],
): Promise<Installation | undefined> {
  if (project.overrides.install) return configuredInstall(project.overrides.install);
  const { tree } = snapshot;
  const lockfile = posix.join(crate.workspace.folder, 'Cargo.lock');
  if (!hasDependencies || tree.has(lockfile)) return undefined;
  const resolve = { program: 'cargo', args: ['generate-lockfile'], cwd: crate.folder, env: CARGO_ENV };
  const settings = tree.paths.filter((path) => CARGO_SETTINGS.test(path));
  const resolvedAsOf = await snapshot.dateOf([crate.folder, crate.workspace.folder].map(manifestPath));
  const time = new Date(resolvedAsOf).toISOString().replace(/\.\d+/, '');
  const dated = {
    ...resolve,
    args: [...resolve.args, '-Zunstable-options', `--publish-time=${time}`],
    env: { ...CARGO_ENV, RUSTC_BOOTSTRAP: '1' },
  };
  const key = JSON.stringify(['cargo', time, edits, settings.map((path) => [path, tree.read(path)])]);
  // Older versions of Cargo cannot resolve by date, and the versions of that day may have been yanked since.
  return { key, files: {}, attempts: [dated, resolve], outputs: [lockfile], resolvedAsOf };
}
