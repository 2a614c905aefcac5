import { posix } from 'node:path';
import { fallbackOf } from '../../../adaptations/fallbacks.js';
import type { Recipe } from '../../../model/recipe.js';
import type { ProjectView } from '../run/project-view.js';
import type { Strategy } from '../strategy.js';
import { isLocal } from './install.js';
import { npmTools, registrySettings } from './package-managers.js';
import { pinnedVersions } from './toolbox.js';

/**
 * A test can lean on what a dependency does today, apart from the bug. This recipe moves the snapshot's
 * runtime dependencies to the fix's versions. That is no longer the commit as it was, so only a pass counts.
 */
export function withFixDependencies(strategy: Strategy, snapshot: ProjectView, plain: Recipe): Recipe[] {
  const { tested } = snapshot.layout;
  const { tree, layout } = strategy.fix.view;
  const own = pinnedVersions(snapshot.tree, snapshot.layout, Object.keys(tested.runtime));
  const atFix = pinnedVersions(tree, layout, Object.keys(own));
  const isOrdinary = strategy.install === 'runtime' && !strategy.project.overrides.install;
  if (!isOrdinary || Object.keys(atFix).length === 0 || Object.values(tested.runtime).some(isLocal))
    return [];

  const { files, attempts } = npmTools(
    { ...own, ...atFix },
    {
      asOf: strategy.project.toolsDate,
      files: registrySettings(tree, layout),
      allowScripts: layout.root.manifest.allowScripts,
    },
  );
  // Above the snapshot, so that its own lockfile and workspaces have no say.
  const dir = '..';
  return [
    fallbackOf(plain, {
      variant: 'fix-dependencies',
      helpsWith: ['install', 'source-build', 'test-build', 'run', 'fail-differently'],
      changesOnly: 'environment',
      provesOnlyPass: true,
      alterations: ["Ran the parent with the fix's versions of the runtime dependencies."],
      tools: [],
      install: {
        files: Object.fromEntries(Object.entries(files).map(([path, text]) => [posix.join(dir, path), text])),
        attempts: attempts.map((command) => ({ ...command, cwd: dir })),
        outputs: [],
      },
    }),
  ];
}
