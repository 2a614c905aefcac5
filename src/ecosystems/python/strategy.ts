import type { VariantId } from '../../model/recipe.js';
import type { Toolchain } from '../../model/toolchain.js';
import type { Project } from '../ecosystem.js';
import type { Closure } from './imports/closure.js';
import type { Layout } from './manifest/layout.js';
import { nameOf, type Requirement } from './manifest/requirements.js';
import type { DataRows } from './run/data-rows.js';
import type { DjangoSetup } from './run/django.js';
import type { Doctests } from './run/doctests.js';

/** The choices that a harness makes at the fix, and keeps for every snapshot. */
export interface Strategy {
  project: Project;
  files: readonly string[];
  fix: Layout;
  closure: Closure;
  /** The modules that must come from the snapshot, if they are loaded at all. */
  ownModules: readonly string[];
  runner: 'pytest' | 'unittest' | 'django' | 'doctest' | 'script';
  /** Set when the runner must be told Django's settings. */
  django: DjangoSetup | undefined;
  doctests: Doctests | undefined;
  dataRows: DataRows | undefined;
  /** The runner and whatever else only the tests need. */
  tools: readonly Requirement[];
  /** `lean` has just what the tests import, `full` all that is declared, and `newest` is `lean` in today's versions. */
  toolset: 'lean' | 'full' | 'newest';
  python: Toolchain;
  pythons: readonly Toolchain[];
  own?: OwnWay;
}

/** What a strategy takes from the project's own test command. */
export interface OwnWay {
  /** The file that the command is written in. */
  source: string;
  /** They end with `conftestArgs`, the flags that the project's conftests add to pytest. */
  args: string[];
  conftestArgs: string[];
  env: Record<string, string>;
  cwd: string;
  /** The versions of runtime dependencies that it asks for, such as `Django<5`. They hold in every commit. */
  pins: Requirement[];
  /** With no lockfile, the project's CI gets the newest releases, and a fix is often for one of those. */
  isUnlocked: boolean;
  builds: boolean;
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

/** pytest is the one package that is installed although the project does not declare it. */
export function withRunner(runner: Strategy['runner'], tools: Requirement[]): Requirement[] {
  return runner === 'pytest' && !tools.some((one) => nameOf(one) === 'pytest') ? [...tools, 'pytest'] : tools;
}
