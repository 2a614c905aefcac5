import type { Detected } from '../model/diagnosis.js';
import type { Texts } from '../model/overlay.js';
import type { PathClassifier } from '../model/paths.js';
import type { Recipe, SelectedTest, Tools, VariantId, WarmCaches } from '../model/recipe.js';
import type { Toolchains } from '../model/toolchain.js';
import type { Tree } from '../model/tree.js';
import type { OwnCommand } from '../own-way/shell.js';

export interface Snapshot {
  /** The committer date, in ISO 8601. */
  date: string;
  /** Its files after the transplant and the fixup. */
  tree: Tree;
  /** Its absolute path. */
  root: string;
  /** An absolute folder that all snapshots of the hunt share, for download and compiler caches. */
  shared: string;
  /** An absolute folder that no other snapshot has meanwhile. With `warmCaches`, it is as the last one at `root` left it. */
  kept: string;
  /** The tests that will be run. Empty while they are still being discovered. */
  tests: readonly SelectedTest[];
  /** The tests depend on the other tests of their files, so a slice must keep those. */
  needsNeighbours: boolean;
  /** The other tests of their files will be run too, if they build. */
  runsWholeFiles: boolean;
  /** Nothing stale that another snapshot built may reach it, as when it confirms an answer. */
  isFresh: boolean;
  /** The fix's test files that have another text in this probe. `tree` has them too, if they are carried. */
  rewrittenTests: Texts;
  /** The absolute folder that `tools` are installed in. */
  folderOf(tools: Tools): string;
  /** A file as this commit has it, before the transplant. */
  original(path: string): Promise<string | undefined>;
  /** From a path at the fix to the path of the same file here, for the files that git sees as moved. */
  moves(): Promise<ReadonlyMap<string, string>>;
  /** When any of `paths` last changed. Dependencies with no lockfile are resolved as of then. */
  dateOf(paths: string[]): Promise<string>;
}

/** One way to run the fix's tests in any snapshot. */
export interface Harness {
  /** The fix's test tools. They are installed above the snapshots, where module lookup finds them last. */
  toolbox?: Tools;
  exitCodeOnly: boolean;
  /** A build uses every core and goes on from the last one. So a second job would slow it, and it may be stale. */
  buildsIncrementally?: true;
  /** Other versions of the dependencies must be compiled, which takes every core for as long as many probes. */
  compilesDependencies?: true;
  /** When it is set, snapshots take turns at the same paths. */
  warmCaches?: WarmCaches;
  /**
   * Set when it runs the tests as the project itself does, to a sentence for the result that says how. Such harnesses
   * come last. They are also tried when a leaner one works at the fix but shows no bug at the base.
   */
  ownWay?: string;
  /** Whether it has what another harness lacked when that gave this error at the fix. It is then tried next. */
  mends?(error: string): boolean;
  /** The recipes of `firstVariant` come first. The fallbacks follow, starting with those that change least. */
  recipes(snapshot: Snapshot, firstVariant: VariantId | undefined): Promise<Recipe[]>;
}

/** Shell commands from the configuration, which replace the detected ones. */
export interface CommandOverrides {
  install?: string | undefined;
  build?: string | undefined;
  testBuild?: string | undefined;
}

/** Settings from the configuration that steer a runner, and keep its detection and adaptations. Every harness obeys them. */
export interface RunnerSettings {
  /** One of some language's `runners`. The other languages ignore it. */
  name: string | undefined;
  args: string[];
  /** Relative to the repository. */
  cwd: string | undefined;
}

/** The repository at the fix, and the settings of the hunt. */
export interface Project extends PathClassifier {
  fix: Tree;
  /** The test tools are resolved as of this date, which is the same for all pushes and rebases of one week. */
  toolsDate: string;
  /** The paths that the change adds, edits or deletes. */
  changed: readonly string[];
  /** A file as the base has it. */
  readAtBase(path: string): Promise<string | undefined>;
  /** The path of the reproduction script, when that is what is hunted. */
  script: string | undefined;
  overrides: CommandOverrides;
  runner: RunnerSettings;
  /** What the project's workflows, Makefile and justfile run at the fix. */
  ownCommands(): readonly OwnCommand[];
  toolchains: Toolchains;
}

/** Test files that are run the same way. */
export interface Suite {
  files: string[];
  /** The project's files that they import, tests and source alike. */
  imported: string[];
  /** They are tried at the fix in this order. The list is empty when no runner was recognised. */
  harnesses: Harness[];
  /** For `doctor`: what was detected, such as the runner, and the file that told. */
  detected?: Detected[];
  /** Anything else that can change a result, such as the installed toolchains. It is part of the cache key. */
  conditions?: unknown;
  /** Commands that print the versions of programs behind a launcher such as rustup, for the cache key. */
  versionCommands?: string[][];
}

export interface Ecosystem {
  /** The names that the `runner` setting may give, in lower case. */
  runners?: readonly string[];
  /** Files that `byName` takes for tests or prose, but that production code imports or the package ships as its API. */
  usedInProduction?(fix: Tree, byName: PathClassifier): Promise<string[]>;
  isTestFile(path: string, project: Project): boolean;
  /** Whether a production file holds tests too. Such a file is never carried; a recipe copies only its tests. */
  hasInlineTests?(path: string, project: Pick<Project, 'fix' | 'isTestSideByName'>): boolean;
  suites(files: readonly string[], project: Project): Promise<Suite[]>;
}
