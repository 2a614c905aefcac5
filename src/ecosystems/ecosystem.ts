import type { Stage, TestId } from '../model/result.js';
import type { FileReport } from '../model/test-run.js';
import type { Toolchains } from '../model/toolchain.js';
import type { Tree } from '../model/tree.js';
import type { TestSide } from '../transplant/test-side.js';

export interface Command {
  program: string;
  args: string[];
  /** Relative to the snapshot, or to the tools' folder. */
  cwd: string;
  env?: Record<string, string>;
  /** Folders to put before PATH, relative to the snapshot. */
  path?: string[];
  /** Makes the program a worker that outlives the snapshot, and sends it this line. It must run no code of the repository. */
  workerRequest?: string;
}

export interface Installation {
  /** Equal for installs with equal results. Without one, nothing is shared. */
  key?: string;
  /** Written for the length of the install; what they replace is put back after it. */
  files: Record<string, string>;
  /** Tried in order until one succeeds. */
  attempts: Command[];
  /** The folders that it fills. */
  outputs: string[];
  /** Set when no lockfile decides the versions, and so this date does. */
  resolvedAsOf?: string;
  /** An output that lists files elsewhere, as PATH does. A kept install is of no use without them. */
  pathList?: string;
  /** The absolute folder of our own code that it compiles. */
  sourceFolder?: string;
}

/** Programs installed in a folder of their own, once for all snapshots. */
export interface Tools extends Installation {
  key: string;
  /** Relative to that folder. */
  bin: string;
}

export interface RunRequest {
  file: string;
  /** Undefined runs the whole file. */
  selectors: string[][] | undefined;
  /** With no selectors, a runner may leave out the tests whose names hold none of these. */
  titles?: readonly string[] | undefined;
  /** Absolute paths: the snapshot, and an empty folder for this run. */
  root: string;
  scratch: string;
}

export interface RunPlan {
  command: Command;
  /** Absolute paths to write first. */
  files?: Record<string, string>;
  /** Absolute path or glob of the report. Without one, the report is standard output. */
  reportPath?: string;
  read(reports: string[], exitCode: number | undefined): FileReport;
}

/** A stop at a stage, or a failure unlike the bug's. */
export type FailureStage = Stage | 'fail-differently';

/** Names one way of running the tests: which adaptations, configuration and toolchain. Cached results store it. */
export type VariantId = string;

/** One way to get from a checked-out snapshot to test results. */
export interface Recipe {
  /** Recipes of one form treat the test alike, so one pair of controls covers them all. */
  variant: VariantId;
  /** Equal for recipes that would do the same in this snapshot. */
  identity: string;
  /** It is only worth trying after one of these. */
  helpsWith: FailureStage[];
  /** It changes so much that only a pass counts. It is tried just below an oldest failure, as a last resort. */
  provesOnlyPass?: boolean;
  alterations: string[];
  /** Names a toolchain that may help, for when the commit's code does not build or load. */
  advice?: string | undefined;
  /** More files to take from the fix, and files to write or (with null) remove, before the install. */
  carry: string[];
  edits: Record<string, string | null>;
  tools: Tools[];
  install?: Installation;
  /** After the install. Paths may reach two folders above the snapshot, which belong to it alone. */
  outerFiles: Record<string, string>;
  links: { path: string; target: string }[];
  build: Command[];
  /** Removed before the build. If all exist after it, a failed build step is forgiven. */
  buildOutputs: string[];
  testBuild: Command[];
  run(request: RunRequest): RunPlan;
}

export interface SelectedTest extends TestId {
  /** What the runner's own filter needs to run it. */
  selector: string[];
}

export interface Snapshot {
  /** The committer date, in ISO 8601. */
  date: string;
  /** Its files after the transplant and the fixup. */
  tree: Tree;
  /** Its absolute path. */
  root: string;
  /** An absolute folder that all snapshots of the hunt share, for download and compiler caches. */
  shared: string;
  /** The tests that will be run. Empty while they are still being discovered. */
  tests: readonly SelectedTest[];
  /** They behave only when the rest of their files runs too, so a slice must keep the other tests. */
  needsNeighbours: boolean;
  /** The other tests of their files will be run too, if they build. */
  runsWholeFiles: boolean;
  /** It confirms an answer, so it must not reuse what another snapshot compiled. */
  isConfirmation: boolean;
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
  /** Installed above the snapshots, where module lookup finds it last. */
  toolbox?: Tools;
  exitCodeOnly: boolean;
  /** Those of `firstVariant` first, then the cheapest and most faithful. */
  recipes(snapshot: Snapshot, firstVariant: VariantId | undefined): Promise<Recipe[]>;
}

/** Shell commands from the configuration, which replace the detected ones. */
export interface CommandOverrides {
  install?: string | undefined;
  build?: string | undefined;
  testBuild?: string | undefined;
}

export interface Project {
  fix: Tree;
  /** The test tools are resolved as of this date. A push that changes no manifest leaves it as it is. */
  toolsDate: string;
  /** The paths that the change adds, edits or deletes. */
  changed: readonly string[];
  /** A file as the base has it. */
  readAtBase(path: string): Promise<string | undefined>;
  isTestSide: TestSide;
  overrides: CommandOverrides;
  toolchains: Toolchains;
}

/** Test files that are run the same way. */
export interface Suite {
  files: string[];
  /** The project's files that they import, tests and source alike. */
  imported: string[];
  /** In the order to try them at the fix. Empty when no runner was recognised. */
  harnesses: Harness[];
  /** What else can change an outcome, such as the toolchains to choose from. Kept results are keyed on it. */
  conditions?: unknown;
  /** These print the versions of programs that hide behind a launcher. */
  versionCommands?: string[][];
}

export interface Ecosystem {
  isTestFile(path: string, project: Project): boolean;
  /** Whether a production file holds tests too. Such a file never travels: a recipe grafts its tests. */
  hasInlineTests?(path: string, fix: Tree): boolean;
  suites(files: readonly string[], project: Project): Promise<Suite[]>;
}

export function shellCommand(script: string, cwd = '.', path: string[] = []): Command {
  return { program: 'sh', args: ['-c', script], cwd, path };
}

export function configuredInstall(script: string): Installation {
  return { files: {}, attempts: [shellCommand(script)], outputs: [] };
}
