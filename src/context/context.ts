import { mkdtempSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isAbsolute, join, posix, relative, resolve } from 'node:path';
import { asList, type Config, milliseconds } from '../config/schema.js';
import { customEcosystem } from '../ecosystems/custom/custom.js';
import type { Ecosystem, Project } from '../ecosystems/ecosystem.js';
import { scriptEcosystem } from '../ecosystems/scripts.js';
import { detectedEcosystem } from '../ecosystems/table.js';
import { checkOut } from '../git/checkout.js';
import { changedFiles } from '../git/diff.js';
import { type History, lastChangeDate, readFileAt, readHistory } from '../git/history.js';
import type { Store } from '../git/store.js';
import type { ChangedFile } from '../model/change.js';
import { once, remembering } from '../model/remember.js';
import type { Shard } from '../model/result.js';
import type { Toolchains } from '../model/toolchain.js';
import { ownCommandsOf } from '../own-way/own-commands.js';
import { cacheFolder } from '../process/cache-folder.js';
import { replayEnvironment, withheldVariables } from '../process/environment.js';
import { describeMachine } from '../process/machine.js';
import { downloadedToolchains } from '../process/toolchain-downloads.js';
import { installedToolchains } from '../process/toolchains.js';
import type { Workers } from '../process/workers.js';
import { Checkouts } from '../snapshots/checkouts.js';
import { treeAt } from '../snapshots/disk-tree.js';
import type { Fixup } from '../snapshots/fixup.js';
import { InstallCache } from '../snapshots/install-cache.js';
import { Installer } from '../snapshots/installer.js';
import { Slots } from '../snapshots/slots.js';
import type { Workspace } from '../snapshots/snapshot.js';
import type { Change } from './change.js';
import { classifyPaths } from './classify.js';
import { withNeededToolchains } from './needed-toolchains.js';
import type { HuntEvent, HuntOptions, TestRequest } from './options.js';
import { fixupAt } from './read-config.js';
import { runnerSettingsOf } from './runner-settings.js';

/** Everything known about a change before any of its code has run. Each stage sees a part: see stage-contexts.ts. */
export interface HuntContext {
  store: Store;
  change: Change;
  config: Config;
  history: History;
  changed: ChangedFile[];
  /** The production files that the change touches. */
  fixedFiles: string[];
  /** The tests that the user named, with paths from the top of the repository. */
  requests: TestRequest[];
  /** The change was given as a fix and alters production code, so its tests must pass at it. */
  mustPassAtFix: boolean;
  /** Where the search starts for a test that has no fix. */
  badCommit: string;
  /** The user's variables that replayed code does not get. */
  withheldVariables: string[];
  project: Project;
  ecosystem: Ecosystem;
  fixup: Fixup | undefined;
  workspace: Workspace;
  /** Describes the programs and variables that replayed code sees, for the caches' keys. */
  machine: unknown;
  shard: Shard | undefined;
  /** Unset when nothing is to be kept between runs. */
  installCache: InstallCache | undefined;
  /** The folder that toolchains are downloaded into. */
  toolchainStore: string;
  /** Sentences for the result's `notes`. Any stage may add one. */
  notes: string[];
  emit(event: HuntEvent): void;
}

export interface ContextRequest {
  store: Store;
  folder: string;
  change: Change;
  config: Config;
  options: HuntOptions;
  workers: Workers;
  signal: AbortSignal;
  deadline: number;
}

const DEFAULT_STAGE_LIMIT = '5m';
const TOOLCHAINS_KIND = 'toolchains-1';
const WEEK_MS = 7 * 86_400_000;
const MAX_MANIFESTS = 200;
const MAX_REMEMBERED_FILES = 200;

export async function openContext({
  store,
  folder,
  change,
  config,
  options,
  workers,
  signal,
  deadline,
}: ContextRequest): Promise<HuntContext> {
  const usersEnv = replayEnvironment(asList(config.env), store.clone.root);
  const configuredVariables = asList(config.env).map((entry) => entry.replace(/=.*/s, ''));
  const fixFolder = mkdtempSync(join(folder, 'fix-'));
  const [fixup, history, changed, notes] = await Promise.all([
    fixupAt(store, change.fix, config.fixup),
    readHistory(store, [change.fix]),
    changedFiles(store, change),
    // Not cut short by the time limit: no answer at all can be given without it.
    checkOut(store, change.fix, fixFolder, AbortSignal.timeout(milliseconds(DEFAULT_STAGE_LIMIT))),
  ]);
  const fix = treeAt(fixFolder);
  const { script } = change;
  const requests = (script ? [{ file: script }] : (options.tests ?? [])).map((request) => {
    const [file = request.file] = pathsMeantBy(request.file, store, options).filter((path) => fix.has(path));
    return { ...request, file };
  });
  const ecosystem = script ? scriptEcosystem : ecosystemOf(config);
  const named = requests.map(({ file }) => file);
  const changedPaths = changed.map(({ path }) => path);
  const classifier = await classifyPaths({ fix, changed: changedPaths, named, config, ecosystem });
  const readAtBase = remembering(MAX_REMEMBERED_FILES, (path) => readFileAt(store, change.base, path));
  const overrides = { install: config.install, build: config.build, testBuild: config['test-build'] };
  const toolchainStore = config.cache === false ? join(folder, 'toolchains') : cacheFolder(TOOLCHAINS_KIND);
  const toolchainsIn = (env: Record<string, string>): Toolchains =>
    installedToolchains({
      folders: [...asList(config.toolchains), ...downloadedToolchains(toolchainStore)],
      env,
      hints: process.env,
      // Not cut short by the time limit: no suite can be planned without them.
      signal: new AbortController().signal,
    });
  // A configured command runs with the programs that its author has.
  const detectedFor = config.test === undefined || script ? [...named, ...changedPaths] : [];
  const usersToolchains = toolchainsIn(usersEnv);
  const { env, notes: toolchainNotes } = await withNeededToolchains(
    usersEnv,
    fix,
    detectedFor,
    usersToolchains,
  );
  const toolchains = env.PATH === usersEnv.PATH ? usersToolchains : toolchainsIn(env);
  const scripts = [config.test ?? [], ...Object.values(overrides).map(asList), fixup?.text ?? []].flat();
  const machine = describeMachine(env, scripts);
  const installCache =
    config.cache === false ? undefined : new InstallCache(machine, describeMachine(env, scripts, 'time'));
  const fixedFiles = changedPaths.filter(classifier.isProduction);
  const manifests = fixedFiles.filter((path) => !classifier.isProductCode(path)).slice(0, MAX_MANIFESTS);
  const manifestDate = manifests.length > 0 ? await lastChangeDate(store, change.fix, manifests) : '';
  const baseDate = history.get(change.base)?.date ?? '';
  return {
    store,
    change,
    config,
    history,
    changed,
    fixedFiles,
    requests,
    mustPassAtFix:
      (options.isFix ?? options.fix !== undefined) &&
      change.fix === change.head &&
      changedPaths.some(classifier.isProductCode),
    badCommit: options.bad === undefined ? change.head : change.base,
    withheldVariables: withheldVariables(env),
    project: {
      ...classifier,
      fix,
      toolsDate: endOfWeek(Math.max(Date.parse(manifestDate) || 0, Date.parse(baseDate) || 0)),
      changed: changedPaths,
      readAtBase,
      script,
      overrides,
      runner: runnerSettingsOf(config, fix),
      ownCommands: once(() => ownCommandsOf(fix, configuredVariables)),
      toolchains,
    },
    ecosystem,
    fixup,
    workspace: {
      folder,
      fixFolder,
      checkouts: new Checkouts(store, folder, fix.paths.length),
      slots: new Slots(),
      installer: new Installer(mkdtempSync(join(folder, 'i')), installCache),
      workers,
      jobs: config.jobs ?? availableParallelism(),
      env,
      stageLimitMs: milliseconds(config['stage-time-limit'] ?? DEFAULT_STAGE_LIMIT),
      signal,
      deadline,
    },
    machine,
    shard: options.shard,
    installCache,
    toolchainStore,
    notes: [...notes, ...toolchainNotes],
    emit: options.onEvent ?? (() => undefined),
  };
}

/** The paths that a user may mean by `file`: from the top of the repository, or from the folder that they are in. */
export function pathsMeantBy(file: string, { clone }: Store, options: HuntOptions): string[] {
  const fromFolders = [options.repo ?? '.', '.'].map((folder) => relative(clone.root, resolve(folder, file)));
  return [...(isAbsolute(file) ? [] : [posix.normalize(file.replaceAll('\\', '/'))]), ...fromFolders];
}

/** Most rebases then leave the date as it is, and with it the installs and the cached results. */
function endOfWeek(time: number): string {
  return new Date(Math.ceil(time / WEEK_MS) * WEEK_MS).toISOString();
}

function ecosystemOf(config: Config): Ecosystem {
  if (config.test === undefined) return detectedEcosystem;
  const reportPath = config['report-path'];
  const implied = reportPath === undefined ? 'exit-code' : /\.tap$/i.test(reportPath) ? 'tap' : 'junit';
  return customEcosystem({ command: config.test, report: config.report ?? implied, reportPath });
}
