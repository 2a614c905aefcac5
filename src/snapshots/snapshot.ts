import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { GitError } from '../git/run-git.js';
import type { Recipe, Tools, WarmCaches } from '../model/recipe.js';
import { once } from '../model/remember.js';
import type { Stage, StageRecord } from '../model/result.js';
import { shorten, withoutColour } from '../model/text.js';
import { allDone } from '../process/all-done.js';
import { boundLog } from '../process/bounded-log.js';
import { throwIfDiskIsFull } from '../process/disk-space.js';
import type { Workers } from '../process/workers.js';
import { errorIn } from '../verdict/file-results.js';
import { readable } from '../verdict/signature.js';
import type { Checkouts } from './checkouts.js';
import { copyFiles, link, removeFolder, writeFiles } from './files.js';
import type { Installer } from './installer.js';
import { type OwnedFolder, shortTemporaryFolder } from './owned-folders.js';
import { privateHome } from './private-home.js';
import { runSteps, type Shell, type StepResult } from './shell.js';
import type { Slot, Slots } from './slots.js';

/** What all snapshots of a hunt share. */
export interface Workspace {
  folder: string;
  /** A checkout of the fix, in which no code runs. */
  fixFolder: string;
  checkouts: Checkouts;
  slots: Slots;
  installer: Installer;
  workers: Workers;
  env: Record<string, string>;
  stageLimitMs: number;
  jobs: number;
  signal: AbortSignal;
  /** When the time limit aborts the signal, on the clock of `performance.now()`. */
  deadline: number;
}

export interface Stop {
  stage: Stage;
  cause: string;
}

type StageResult = StepResult & Pick<StageRecord, 'forgiven'>;

const LOG_OF_SUCCESS = 400;
const LOG_OF_FAILURE = 4000;
// A JVM prints the options that it takes from the environment, which may hold a proxy's password.
const ECHOED_OPTIONS = /^(?:NOTE: )?Picked up \w+_OPTIONS: .*\n?/gm;

/** One commit's files in a folder of their own, and the record of each stage done to them. */
export class SnapshotFolder {
  readonly root: string;
  readonly stages: StageRecord[] = [];
  /** The first stage that failed. No later stage runs. */
  stop: Stop | undefined;
  shell: Shell;
  /** The marks of a traced run write here. */
  readonly traceFolder: string;
  /** The variables that give its tests a home of their own. */
  readonly testHome: () => Record<string, string> = once(() => privateHome(this.shell.env, this.scratch()));
  /** For the caches of its tools. */
  readonly kept: string;
  private readonly toolbox: Tools | undefined;
  private readonly slot: Slot | undefined;
  private readonly home: string;
  private readonly carried = new Set<string>();
  private readonly temporary: OwnedFolder = shortTemporaryFolder();

  /** A `fresh` snapshot takes neither files nor dependencies from another. */
  constructor(
    private readonly workspace: Workspace,
    { toolbox, warmCaches }: { toolbox?: Tools; warmCaches?: WarmCaches },
    readonly sharing: 'shared' | 'fresh',
    cancellation: AbortSignal | undefined,
  ) {
    const parent = toolbox ? workspace.installer.folderOf(toolbox) : workspace.folder;
    mkdirSync(parent, { recursive: true });
    this.toolbox = toolbox;
    this.slot = warmCaches && workspace.slots.take(parent, warmCaches);
    this.home = this.slot?.home ?? mkdtempSync(join(parent, 's'));
    this.root = join(this.home, 'in', 'repo');
    mkdirSync(this.root, { recursive: true });
    this.traceFolder = this.scratch();
    this.kept = this.slot?.kept ?? this.home;
    const env = { ...workspace.env, TMPDIR: this.temporary.path };
    const { workers, stageLimitMs } = workspace;
    const signal = cancellation ? AbortSignal.any([workspace.signal, cancellation]) : workspace.signal;
    this.shell = { root: this.root, env, toolPath: [], workers, timeLimitMs: stageLimitMs, signal };
  }

  /** Resolves with a sentence on each part that could not be had. */
  checkOut(commit: string): Promise<string[]> {
    return this.workspace.checkouts.fill(this.root, commit, this.sharing, this.stageLimit());
  }

  /** Overwrites these files with the fix's. */
  carry(paths: readonly string[]): void {
    copyFiles(this.workspace.fixFolder, this.root, paths);
    for (const path of paths) this.carried.add(path);
  }

  /** A new empty folder outside the commit's files. */
  scratch(): string {
    return mkdtempSync(join(this.home, 't'));
  }

  async stage(stage: Stage, work: () => Promise<StageResult>): Promise<void> {
    if (this.stop) return;
    this.shell.signal.throwIfAborted();
    const started = performance.now();
    const result = await work().catch((error: unknown) => {
      this.workspace.signal.throwIfAborted();
      if (error instanceof GitError) return { ok: false, log: error.message };
      throw error;
    });
    this.stages.push(this.recordOf(stage, result, started));
    if (result.ok) return;
    throwIfDiskIsFull(this.home, result.log);
    this.stop = {
      stage,
      cause: shorten(readable(errorIn(result.log.replace(ECHOED_OPTIONS, '')), this.root), 600),
    };
  }

  recordOf(stage: Stage, { ok, log, forgiven }: StageResult, started: number): StageRecord {
    const text = withoutColour(log).replace(ECHOED_OPTIONS, '').replaceAll(this.root, '.');
    return {
      stage,
      ok,
      ...(forgiven ? { forgiven } : {}),
      seconds: Math.round(performance.now() - started) / 1000,
      log: boundLog(text, ok && !forgiven ? LOG_OF_SUCCESS : LOG_OF_FAILURE),
    };
  }

  /** Takes the snapshot through the install and both builds. */
  async prepare(recipe: Recipe, fix: string, testFile: string): Promise<void> {
    await this.stage('install', async () => {
      this.carry(recipe.carry);
      const large = await this.workspace.checkouts.largeFiles.fill(
        this.root,
        fix,
        this.carried,
        this.stageLimit(),
      );
      if (!large.ok) return large;
      writeFiles(this.root, recipe.edits);
      const { ok, log } = await this.install(recipe);
      if (ok) this.slot?.warmUp(this.root, this.sharing === 'fresh');
      return { ok, log: large.log + log };
    });
    await this.stage('source-build', () => this.build(recipe));
    const env = { ...this.shell.env, FIRSTFAIL_TEST_FILE: testFile };
    await this.stage('test-build', () => runSteps({ ...this.shell, env }, recipe.testBuild, 'all'));
  }

  /** Where the recipe's check fails, the snapshot stops as if its source had not built. */
  async checkSource({ sourceCheck }: Recipe): Promise<void> {
    if (!sourceCheck) return;
    const result = await runSteps(this.shell, [sourceCheck], 'all');
    if (result.ok) return;
    this.stages.splice(this.stages.findIndex(({ stage }) => stage === 'source-build'));
    await this.stage('source-build', async () => result);
  }

  async remove(): Promise<void> {
    this.slot?.keepFrom(this.root);
    this.workspace.checkouts.release(this.root);
    await Promise.all([removeFolder(this.home), this.temporary.remove()]);
    this.slot?.free();
  }

  private stageLimit(): AbortSignal {
    return AbortSignal.any([this.workspace.signal, AbortSignal.timeout(this.workspace.stageLimitMs)]);
  }

  private async install(recipe: Recipe): Promise<StepResult> {
    const { installer } = this.workspace;
    const allTools = [...recipe.tools, ...(this.toolbox ? [this.toolbox] : [])];
    const installed = await allDone(allTools, this.workspace.jobs, (tools) =>
      installer.installTools(tools, this.shell),
    );
    const failed = installed.find(({ ok }) => !ok);
    if (failed) return failed;
    this.shell = {
      ...this.shell,
      toolPath: allTools.map((tools) => join(installer.folderOf(tools), tools.bin)),
    };
    const result = recipe.install
      ? await installer.install(recipe.install, this.shell, this.sharing)
      : { ok: true, log: '' };
    writeFiles(this.root, recipe.outerFiles);
    for (const { path, target } of recipe.links) link(join(this.root, path), join(this.root, target));
    return result;
  }

  private async build({ build, buildOutputs }: Recipe): Promise<StageResult> {
    writeFiles(this.root, Object.fromEntries(buildOutputs.map((path) => [path, null])));
    const { ok, log } = await runSteps(this.shell, build, 'all');
    // A compiler that reports type errors, or a late step such as a minifier, leaves a usable build.
    const isBuilt =
      buildOutputs.length > 0 && buildOutputs.every((path) => existsSync(join(this.root, path)));
    return { ok: ok || isBuilt, log, forgiven: !ok && isBuilt };
  }
}
