import type { Stage, TestId } from './result.js';
import type { FileReport } from './test-run.js';

export interface Command {
  program: string;
  args: string[];
  /** It is relative to the snapshot or, when tools are installed, to their folder. */
  cwd: string;
  env?: Record<string, string>;
  /** Folders to put before PATH, relative to the snapshot. */
  path?: string[];
  /** Keeps the program running between snapshots and sends it this line. It must run no code of the repository. */
  workerRequest?: string;
}

export interface Installation {
  /** Installs with the same key give the same result, and are shared. One with no key is never shared. */
  key?: string;
  /** These files exist only during the install. What they replace is put back afterwards. */
  files: Record<string, string>;
  /** Tried in order until one succeeds. */
  attempts: Command[];
  /** The folders that it fills, and the files that it writes. */
  outputs: string[];
  /** The date as of which versions are resolved, when there is no lockfile. */
  resolvedAsOf?: string;
  /** An output that lists other files, as PATH does. A cached install is only used while they all exist. */
  pathList?: string;
  /** The absolute folder of the shims that it compiles. Their text is part of the cache key. */
  sourceFolder?: string;
}

/** Programs installed in a folder of their own, once for all snapshots. */
export interface Tools extends Installation {
  key: string;
  /** The folder of its programs, relative to the install. */
  bin: string;
}

/** How a harness's tools tell what they have compiled before. They all go by a file's path. */
export interface WarmCaches {
  /** The files whose times they go by as well. */
  timedFiles?: RegExp;
  /** Those of them that count as changed in every snapshot. */
  renewedFiles?: RegExp;
  /** The name of the folders in which they keep their work, beside those files. */
  folderName?: string;
}

export interface RunRequest {
  file: string;
  /** The tests to run. When it is undefined, the whole file is run. */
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

/** The stage at which a test run stopped, or a test failure that differs from the bug's. */
export type FailureStage = Stage | 'fail-differently';

/** Names one way of running the tests: which adaptations, configuration and toolchain. Cached results store it. */
export type VariantId = string;

/** One way to get from a checked-out snapshot to test results. */
export interface Recipe {
  /** Recipes of one variant treat the test alike, so the same control runs verify them all. */
  variant: VariantId;
  /** Two recipes with the same identity would do the same in this snapshot, so only one is tried. */
  identity: string;
  /** It is only worth trying after a failure at one of these stages. */
  helpsWith: FailureStage[];
  /** Set when it is, moreover, only worth trying once an error of this kind has been seen. */
  mends?: RegExp | undefined;
  /** Set when it leaves the test files as an earlier recipe has them. A `configuration` may bring other helpers. */
  changesOnly?: 'environment' | 'configuration' | undefined;
  /** It changes so much that only a pass counts. It is a last resort for the parents of the oldest failure. */
  provesOnlyPass?: boolean;
  alterations: string[];
  /** Set when its variant picks a toolchain for each commit, to the one that it picked. */
  toolchain?: string | undefined;
  /** Names a toolchain that may help, for when the commit's code does not build or load. */
  advice?: string | undefined;
  /** More files to take from the fix, and files to write or (with null) remove, before the install. */
  carry: string[];
  edits: Record<string, string | null>;
  tools: Tools[];
  install?: Installation | undefined;
  /** These are written after the install. They may lie up to two folders above the snapshot, which it owns. */
  outerFiles: Record<string, string>;
  links: { path: string; target: string }[];
  build: Command[];
  /** These are removed before the build. If all exist afterwards, a failed build step is ignored. */
  buildOutputs: string[];
  testBuild: Command[];
  /** Runs only when the tests could not load. If it fails, the fault is the source's. */
  sourceCheck?: Command | undefined;
  run(request: RunRequest): RunPlan;
}

export interface SelectedTest extends TestId {
  /** What the runner's own filter needs to run it. */
  selector: string[];
}

/** Fills in the steps that a recipe does not need. */
export function recipeWith(parts: Pick<Recipe, 'variant' | 'run'> & Partial<Recipe>): Recipe {
  const edits = { alterations: [], carry: [], edits: {}, outerFiles: {}, links: [] };
  const steps = { tools: [], build: [], buildOutputs: [], testBuild: [] };
  return { identity: parts.variant, helpsWith: [], ...edits, ...steps, ...parts };
}

export function shellCommand(script: string, cwd = '.', path: string[] = []): Command {
  return { program: 'sh', args: ['-c', script], cwd, path };
}

/** The install for a shell command from the configuration, if there is one. */
export function configuredInstall(script: string | undefined): Installation | undefined {
  return script ? { files: {}, attempts: [shellCommand(script)], outputs: [] } : undefined;
}
