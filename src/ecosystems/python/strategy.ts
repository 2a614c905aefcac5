import type { VariantId } from '../../model/recipe.js';
import type { Toolchain } from '../../model/toolchain.js';
import type { Project } from '../ecosystem.js';
import type { Closure } from './imports/closure.js';
import type { Layout } from './manifest/layout.js';
import type { Requirement } from './manifest/requirements.js';

/** The choices that a harness makes at the fix, and keeps for every snapshot. */
export interface Strategy {
  project: Project;
  files: readonly string[];
  fix: Layout;
  closure: Closure;
  /** The modules that must come from the snapshot, if they are loaded at all. */
  ownModules: readonly string[];
  runner: 'pytest' | 'unittest';
  /** The runner and whatever else only the tests need. */
  tools: readonly Requirement[];
  /** `lean` has just what the tests import, `full` all that is declared, and `newest` is `lean` in today's versions. */
  toolset: 'lean' | 'full' | 'newest';
  python: Toolchain;
  pythons: readonly Toolchain[];
}

/** One way to run the tests. The variant id is made from it, so it must mean the same in every snapshot. */
export interface Variant {
  /** The version of Python, such as "3.11". */
  python: string;
  /** `whole`, `sliced` (which also follows moved imports), or the id of an adaptation that precedes the slice. */
  test: string;
  /** Whose pytest configuration and conftests are used. `fixtures` keeps only what a test can ask for by name. */
  config: 'fix' | 'own' | 'fixtures' | 'minimal';
  /** `recent` ignores the commit's lockfile and date, for the newest versions that the fix could have had. */
  dependencies: 'own' | 'recent';
  /** Runs the project's build backend, as an editable install does. */
  builds: boolean;
  restoresAliases: boolean;
}

/** Cached results store the id, so its keys and their order must not change. */
export function variantIdOf({
  python,
  test,
  config,
  dependencies,
  builds,
  restoresAliases,
}: Variant): VariantId {
  return JSON.stringify({ python, test, config, dependencies, builds, restoresAliases });
}

export function variantOf(id: VariantId): Variant {
  return JSON.parse(id);
}
