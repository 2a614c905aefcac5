import type { FailureStage, Snapshot } from '../ecosystem.js';
import type { Approach, Variant } from './approach.js';
import { conftestsOf } from './closure.js';
import { labelOf, pythonOfItsDay, supporting } from './interpreters.js';
import type { Layout } from './layout.js';
import { MANIFEST_NAMES } from './manifest.js';
import { isWithin } from './modules.js';
import { findPytestConfig } from './pytest-config.js';

export interface Rung {
  variant: Variant;
  helpsWith: FailureStage[];
}

const LOADING: FailureStage[] = ['test-build', 'run'];
const DIFFERENTLY: FailureStage = 'fail-differently';
const PREPARING: FailureStage[] = ['install', 'source-build'];
const ABSTRACT = '(?:Mutable)?(?:Mapping|Sequence|Set)|Callable|Itera(?:ble|tor)|Hashable|Sized|Container';
const OLD_ALIAS = new RegExp(
  `\\bcollections\\.(?:${ABSTRACT})\\b|^from collections import (?:\\([^)]*|.*)\\b(?:${ABSTRACT})\\b`,
  'm',
);
const FIRST_MINOR_WITHOUT_ALIASES = 10;
const COMPILED = /\.(?:c|cc|cpp|pyx|rs)$/;

export function formOf(variant: Variant): string {
  const { python, test, config, dependencies, builds, restoresAliases } = variant;
  return JSON.stringify({ python, test, config, dependencies, builds, restoresAliases });
}

/** The variants worth trying in a snapshot, the most faithful first. */
export async function ladderOf(
  approach: Approach,
  snapshot: Snapshot,
  here: Layout,
  firstVariant: string | undefined,
): Promise<Rung[]> {
  const first: Variant = firstVariant ? JSON.parse(firstVariant) : plainVariant(approach);
  const restoresAliases = first.restoresAliases || usesOldAliases(approach, here, first);
  const test = snapshot.tests.length > 0 ? 'sliced' : first.test;
  const sliced: Variant = { ...first, test, restoresAliases };
  const hasManifest = MANIFEST_NAMES.some((name) => here.tree.paths.some((path) => path.endsWith(name)));
  const mayBuild = here.members.some(
    ({ dir, needsBuild }) =>
      needsBuild || here.tree.paths.some((path) => isWithin(path, dir) && COMPILED.test(path)),
  );
  // Only fixtures, hooks and warnings that count as errors can change how a test ends once it runs.
  const config = approach.fix.tree.read(findPytestConfig(approach.fix.tree, approach.files[0] ?? '') ?? '');
  const shapesTests =
    conftestsOf(here.tree, approach.files).length > 0 || /filterwarnings/.test(config ?? '');
  const configurable = shapesTests ? [...LOADING, DIFFERENTLY] : LOADING;
  const rung = (variant: Variant, ...helpsWith: FailureStage[]): Rung => ({ variant, helpsWith });
  const older = await otherPythons(approach, snapshot, here, first);
  const oldest = pythonOfItsDay(supporting(approach.pythons, approach.fix.members[0].python), '');
  const onPython = (python: string): Variant => ({
    ...sliced,
    python,
    restoresAliases: restoresAliases && lacksAliases(python),
  });
  return [
    rung(first),
    rung({ ...first, restoresAliases }, 'source-build', 'test-build', DIFFERENTLY),
    rung(sliced, ...LOADING, DIFFERENTLY),
    // Before the tests are known, this is the fix: entry points and data files may need the build too.
    ...(hasManifest && (mayBuild || !firstVariant)
      ? [rung({ ...sliced, builds: true }, 'source-build', ...LOADING)]
      : []),
    ...(first.builds ? [rung({ ...sliced, builds: false }, 'install')] : []),
    rung({ ...sliced, config: 'own' }, ...configurable),
    rung({ ...sliced, config: 'fixtures' }, ...configurable),
    rung({ ...sliced, config: 'minimal' }, ...LOADING),
    ...older.map((python, index) =>
      rung(onPython(python), ...(index === 0 ? [...PREPARING, DIFFERENTLY] : PREPARING)),
    ),
    // Code can be behind its day.
    ...(oldest && labelOf(oldest) !== first.python ? [rung(onPython(labelOf(oldest)), 'source-build')] : []),
    rung({ ...sliced, dependencies: 'recent' }, ...PREPARING, ...LOADING),
    rung({ ...sliced, test: 'masked' }, DIFFERENTLY),
  ];
}

function plainVariant({ python, fix }: Approach): Variant {
  return {
    python: labelOf(python),
    test: 'whole',
    config: 'fix',
    dependencies: 'own',
    builds: fix.members.some(({ needsBuild }) => needsBuild),
    restoresAliases: false,
  };
}

function lacksAliases(python: string): boolean {
  return Number(python.split('.')[1]) >= FIRST_MINOR_WITHOUT_ALIASES;
}

function usesOldAliases({ project }: Approach, { tree }: Layout, { python }: Variant): boolean {
  return (
    lacksAliases(python) &&
    tree.paths.some(
      (path) => path.endsWith('.py') && !project.isTestSide(path) && OLD_ALIAS.test(tree.read(path) ?? ''),
    )
  );
}

/**
 * The controls run at the fix, so the nearest to the commit's day that the fix supports comes first.
 * The one of its very day is next, since a fix often runs on more than it promises.
 */
async function otherPythons(
  { pythons, fix }: Approach,
  snapshot: Snapshot,
  here: Layout,
  first: Variant,
): Promise<string[]> {
  const date = await snapshot.dateOf(here.members.flatMap(({ files }) => files));
  const supported = supporting(pythons, here.members[0].python);
  const choices = [supporting(supported, fix.members[0].python), supported].map((among) =>
    pythonOfItsDay(among, date),
  );
  const labels = choices.flatMap((python) => (python ? [labelOf(python)] : []));
  return [...new Set(labels)].filter((label) => label !== first.python);
}
