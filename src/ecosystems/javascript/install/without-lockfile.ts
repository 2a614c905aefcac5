import { fallbackOf } from '../../../adaptations/fallbacks.js';
import type { Recipe } from '../../../model/recipe.js';
import type { Lockfile } from '../manifest/lockfile.js';

// What npm, pnpm and Yarn say when the registry lacks a version.
const VERSION_IS_GONE = /E404|ETARGET|FETCH_404|NO_MATCHING_VERSION|YN0035|404 Not Found/;

/** A locked version may have been taken off the registry since, while the manifest allows others. */
export function withoutLockfile(plain: Recipe, lockfile: Lockfile | undefined): Recipe[] {
  const { install } = plain;
  if (!install || !lockfile || !(lockfile.path in install.files)) return [];
  const files = { ...install.files, [lockfile.path]: lockfile.manager === 'npm' ? '{}' : '' };
  return [
    fallbackOf(plain, {
      variant: `${plain.variant} without the lockfile`,
      helpsWith: ['install'],
      mends: VERSION_IS_GONE,
      alterations: ['Installed without the lockfile, as the registry lacks a version that it names.'],
      install: { ...install, files, ...(install.key ? { key: `${install.key} without the lockfile` } : {}) },
    }),
  ];
}
