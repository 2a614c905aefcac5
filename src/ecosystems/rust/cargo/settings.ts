import { posix } from 'node:path';
import { stringify } from 'smol-toml';
import { foldersUpFrom } from '../../../model/paths.js';
import type { Recipe } from '../../../model/recipe.js';
import type { BuildTarget } from '../build-target.js';
import type { Crate } from '../manifest/manifest.js';
import type { TestTarget } from '../test-target.js';

export const CARGO_ENV = {
  // Code that denies warnings does not compile once the compiler has learnt new ones.
  CARGO_BUILD_RUSTFLAGS: '--cap-lints=allow',
  CARGO_PROFILE_DEV_DEBUG: '1',
  CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: 'fallback',
  RUSTUP_AUTO_INSTALL: '0',
};

export function toolchainFiles(folder: string): string[] {
  return foldersUpFrom(folder).flatMap((above) =>
    ['rust-toolchain', 'rust-toolchain.toml'].map((name) => posix.join(above, name)),
  );
}

/** Old commits are optimised as the fix is, so that they share its compiled dependencies. */
export function profilesLike({ workspace }: Crate): string {
  const { dev, test } = workspace.manifest.profile ?? {};
  const level = dev?.['opt-level'] ?? 0;
  // Only the project's own frames are read from a trace, and dependencies compile sooner without them.
  const ofDependencies = { '*': { debug: false } };
  return stringify({
    profile: {
      dev: { 'opt-level': level, package: ofDependencies },
      test: { 'opt-level': test?.['opt-level'] ?? level },
    },
  });
}

/** All snapshots use one compiler, because the versions that old commits pin are seldom installed. */
export function toolchainEdits(
  { project, crate }: TestTarget,
  target: BuildTarget,
  isPinned: boolean,
): Recipe['edits'] {
  const pin = isPinned ? toolchainFiles(crate.folder).find((path) => project.fix.has(path)) : undefined;
  const edits: Recipe['edits'] = Object.fromEntries(
    toolchainFiles(target.crate.folder).map((path) => [path, null]),
  );
  return pin ? { ...edits, [posix.basename(pin)]: project.fix.read(pin) ?? null } : edits;
}
