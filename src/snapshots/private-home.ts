import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { orUndefined } from '../model/lenient.js';

const SHARED_PARENTS = ['.cache', '.config', '.local', '.local/share', '.local/state'];
const XDG_VARIABLES = ['XDG_CACHE_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME'];

/**
 * The variables that give tests a home in `folder`. It links to all that the real one holds, so toolchains and
 * their caches work, but what the tests of one commit leave there never reaches those of another.
 */
export function privateHome(env: Record<string, string>, folder: string): Record<string, string> {
  const names = ['HOME', ...XDG_VARIABLES].filter((name) => env[name]);
  for (const name of names)
    mirror(env[name] as string, join(folder, name), name === 'HOME' ? SHARED_PARENTS : []);
  return Object.fromEntries(names.map((name) => [name, join(folder, name)]));
}

function mirror(real: string, copy: string, parents: readonly string[]): void {
  for (const folder of ['.', ...parents]) {
    const entries = orUndefined(() => readdirSync(join(real, folder)));
    if (entries || folder === '.') mkdirSync(join(copy, folder), { recursive: true });
    for (const path of (entries ?? []).map((entry) => join(folder, entry)))
      if (!parents.includes(path)) symlinkSync(join(real, path), join(copy, path));
  }
}
