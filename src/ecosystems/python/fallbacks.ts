import { adaptationsFor } from '../../adaptations/table.js';
import { isWithin } from '../../model/paths.js';
import type { FailureStage } from '../../model/recipe.js';
import type { Snapshot } from '../ecosystem.js';
import { PYTHON_TESTS } from './adapt/slice.js';
import { conftestsOf } from './imports/closure.js';
import { labelOf, pythonOfItsDay, supporting } from './install/interpreters.js';
import type { Layout } from './manifest/layout.js';
import { MANIFEST_NAMES } from './manifest/manifest.js';
import { findPytestConfig } from './run/pytest-config.js';
import type { Strategy, Variant } from './strategy.js';
import { variantOf } from './strategy.js';

export interface Fallback {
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

/** The variants worth trying in a snapshot, starting with those that change least. */
export async function fallbacksOf(
  strategy: Strategy,
  snapshot: Snapshot,
  here: Layout,
  firstVariant: string | undefined,
): Promise<Fallback[]> {
  const first: Variant = firstVariant ? variantOf(firstVariant) : plainVariant(strategy);
  const restoresAliases = first.restoresAliases || usesOldAliases(strategy, here, first);
  const test = snapshot.tests.length > 0 ? 'sliced' : first.test;
  const sliced: Variant = { ...first, test, restoresAliases };
  const hasManifest = MANIFEST_NAMES.some((name) => here.tree.paths.some((path) => path.endsWith(name)));
  const mayBuild = here.members.some(
    ({ dir, needsBuild }) =>
      needsBuild || here.tree.paths.some((path) => isWithin(path, dir) && COMPILED.test(path)),
  );
  // Only fixtures, hooks and warnings that count as errors can change how a test ends once it runs.
  const config = strategy.fix.tree.read(findPytestConfig(strategy.fix.tree, strategy.files[0] ?? '') ?? '');
  const shapesTests =
    conftestsOf(here.tree, strategy.files).length > 0 || /filterwarnings/.test(config ?? '');
  const configurable = shapesTests ? [...LOADING, DIFFERENTLY] : LOADING;
  const fallback = (variant: Variant, ...helpsWith: FailureStage[]): Fallback => ({ variant, helpsWith });
  const older = await otherPythons(strategy, snapshot, here, first);
  const oldest = pythonOfItsDay(supporting(strategy.pythons, strategy.fix.members[0].python), '');
  const onPython = (python: string): Variant => ({
    ...sliced,
    python,
    restoresAliases: restoresAliases && lacksAliases(python),
  });
  return [
    fallback(first),
    fallback({ ...first, restoresAliases }, 'source-build', 'test-build', DIFFERENTLY),
    fallback(sliced, ...LOADING, DIFFERENTLY),
    // With no first variant this is the first run at the fix, where entry points or data may need a build.
    ...(hasManifest && (mayBuild || !firstVariant)
      ? [fallback({ ...sliced, builds: true }, 'source-build', ...LOADING)]
      : []),
    ...(first.builds ? [fallback({ ...sliced, builds: false }, 'install')] : []),
    fallback({ ...sliced, config: 'own' }, ...configurable),
    fallback({ ...sliced, config: 'fixtures' }, ...configurable),
    fallback({ ...sliced, config: 'minimal' }, ...LOADING),
    ...older.map((python, index) =>
      fallback(onPython(python), ...(index === 0 ? [...PREPARING, DIFFERENTLY] : PREPARING)),
    ),
    // A commit may need an older Python than was current at its date.
    ...(oldest && labelOf(oldest) !== first.python
      ? [fallback(onPython(labelOf(oldest)), 'source-build')]
      : []),
    fallback(
      { ...sliced, dependencies: strategy.own?.isUnlocked ? 'own' : 'recent' },
      ...PREPARING,
      ...LOADING,
    ),
    ...adaptationsFor(PYTHON_TESTS).map(({ id, helpsWith }) =>
      fallback({ ...sliced, test: id }, ...helpsWith),
    ),
  ];
}

function plainVariant({ python, fix, own, files, runner }: Strategy): Variant {
  return {
    python: labelOf(python),
    test: 'whole',
    config: 'fix',
    dependencies: own?.isUnlocked ? 'recent' : 'own',
    // A shell script needs the project's commands, which only its build makes.
    builds:
      own?.builds ||
      (runner === 'script' && !files[0]?.endsWith('.py')) ||
      fix.members.some(({ needsBuild }) => needsBuild),
    restoresAliases: false,
  };
}

function lacksAliases(python: string): boolean {
  return Number(python.split('.')[1]) >= FIRST_MINOR_WITHOUT_ALIASES;
}

function usesOldAliases({ project }: Strategy, { tree }: Layout, { python }: Variant): boolean {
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
  { pythons, fix }: Strategy,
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
