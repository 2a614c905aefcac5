import { posix } from 'node:path';
import type { Recipe } from '../../../model/recipe.js';
import type { Closure } from '../imports/closure.js';
import type { Layout } from '../manifest/packages.js';

/**
 * Makes every name of the project's own packages resolve to the snapshot, or to nothing.
 * Lookup climbs from the snapshot to a folder of links, then to a folder of stubs that export nothing,
 * and so never reaches the toolbox, where a tool's dependencies may include a release of this project.
 */
export function ownPackageLinks(
  snapshot: Layout,
  fix: Layout,
  closure: Closure,
): Pick<Recipe, 'links' | 'outerFiles'> {
  // A package that had another name is still the one in the same folder.
  const renamed = fix.packages.filter(({ dir }) => snapshot.packages.some((member) => member.dir === dir));
  const targets = new Map(
    [...renamed, ...snapshot.packages].flatMap(({ name, dir }) => (name ? [[name, dir]] : [])),
  );
  const links = [...targets].flatMap(([name, target]) => [
    { path: posix.join('../node_modules', name), target },
    // One of the snapshot's dependencies may have installed a published copy, which lookup would find first.
    ...(closure.packages.has(name) && name === snapshot.tested.name
      ? [{ path: posix.join(snapshot.root.dir, 'node_modules', name), target }]
      : []),
  ]);
  const names = [...fix.packages, ...snapshot.packages].flatMap(({ name }) => name ?? []);
  const stubs = names.flatMap((name) => [
    [posix.join('../../node_modules', name, 'package.json'), JSON.stringify({ name, exports: {} })],
    [
      posix.join('../../node_modules', name, 'index.js'),
      `throw new Error("Cannot find module '${name}' in this commit");\n`,
    ],
  ]);
  return { links, outerFiles: Object.fromEntries(stubs) };
}
