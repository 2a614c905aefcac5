import { posix } from 'node:path';
import type { Recipe } from '../ecosystem.js';
import { isLocal } from './install.js';
import { npmTools, registrySettings } from './package-managers.js';
import type { Reading } from './reading.js';
import type { Approach } from './recipes.js';
import { pinnedVersions } from './toolbox.js';

/**
 * A test can lean on what a dependency does today, apart from the bug. This recipe moves the snapshot's
 * runtime dependencies to the fix's versions. That is no longer the commit as it was, so only a pass counts.
 */
export function withFixDependencies(approach: Approach, snapshot: Reading, plain: Recipe): Recipe[] {
  const { tested } = snapshot.layout;
  const { tree, layout } = approach.fix.reading;
  const own = pinnedVersions(snapshot.tree, snapshot.layout, Object.keys(tested.runtime));
  const atFix = pinnedVersions(tree, layout, Object.keys(own));
  const isOrdinary = approach.install === 'runtime' && !approach.overrides.install;
  if (!isOrdinary || Object.keys(atFix).length === 0 || Object.values(tested.runtime).some(isLocal))
    return [];

  const { files, attempts } = npmTools(
    { ...own, ...atFix },
    { asOf: approach.toolsDate, files: registrySettings(tree, layout) },
  );
  // Above the snapshot, so that its own lockfile and workspaces have no say.
  const dir = '..';
  return [
    {
      ...plain,
      variant: 'fix-dependencies',
      identity: JSON.stringify(['fix-dependencies', plain.identity]),
      helpsWith: ['install', 'source-build', 'test-build', 'run', 'fail-differently'],
      provesOnlyPass: true,
      alterations: [
        ...plain.alterations,
        "Ran the parent with the fix's versions of the runtime dependencies.",
      ],
      tools: [],
      install: {
        files: Object.fromEntries(Object.entries(files).map(([path, text]) => [posix.join(dir, path), text])),
        attempts: attempts.map((command) => ({ ...command, cwd: dir })),
        outputs: [],
      },
    },
  ];
}
