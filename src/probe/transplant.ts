import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withAddedData } from '../adaptations/fallbacks.js';
import type { ProbeContext } from '../context/stage-contexts.js';
import type { Harness, Snapshot, Suite } from '../ecosystems/ecosystem.js';
import { lastChangeDate, readFileAt } from '../git/history.js';
import { NO_OVERLAY, type Overlay, type Texts, TRACE_FOLDER } from '../model/overlay.js';
import type { Recipe } from '../model/recipe.js';
import { once } from '../model/remember.js';
import { treeAt } from '../snapshots/disk-tree.js';
import { removeFiles, removeFoldersBeside, writeChangedLines, writeFiles } from '../snapshots/files.js';
import { placeFixup } from '../snapshots/fixup.js';
import { runSteps } from '../snapshots/shell.js';
import type { SnapshotFolder } from '../snapshots/snapshot.js';
import { casesOfTests } from '../transplant/other-cases.js';
import { isOfOtherSample } from '../transplant/samples.js';
import { movedFiles } from './moved-files.js';
import type { ProbeRequest, RunSettings } from './request.js';

export interface TransplantedSuite extends Suite {
  /** The files to take from the fix. */
  carried: readonly string[];
  /** Data files that are taken too, but only for a test that is named after them. */
  cases: readonly string[];
  /** The folders of the cases that the change touches, where each case is a folder. */
  samples: readonly string[];
  addedData: Record<string, string>;
}

export interface TransplantSetup {
  context: ProbeContext;
  suite: TransplantedSuite;
  harness: Harness;
  settings: RunSettings;
}

/** Checks the commit out, copies the tests in and runs the fixup. Resolves with its recipes: none if it stopped. */
export async function transplantInto(
  snapshot: SnapshotFolder,
  { context, suite, harness, settings }: TransplantSetup,
  request: ProbeRequest,
): Promise<Recipe[]> {
  const { store, change, history, fixup, workspace } = context;
  const { commit, asOf } = request;
  const date = (history.get(commit) ?? request.info)?.date ?? '';
  const { tests, sources } = withTraceFolder(request.overlay ?? NO_OVERLAY, snapshot.traceFolder);
  const carriedTests = Object.fromEntries(
    Object.entries(tests).filter(([path]) => suite.carried.includes(path)),
  );
  await snapshot.stage('checkout', async () => {
    const missing = await snapshot.checkOut(commit);
    const samples = settings.hasOnlyChangedSamples ? suite.samples : [];
    const own = new Set(request.overlay?.keepsOwnData ? dataOf(suite) : []);
    for (const path of context.project.changed) own.delete(path);
    const cases = casesOfTests(
      suite.cases,
      request.targets.map(({ name }) => name),
    );
    snapshot.carry([
      ...suite.carried.filter((path) => !own.has(path) && !isOfOtherSample(path, samples)),
      ...cases,
    ]);
    removeFoldersBeside(snapshot.root, samples);
    // A commit's own reader may list its cases by name.
    if (settings.hasOnlyChangedSamples && !request.overlay?.keepsOwnData)
      removeFiles(
        snapshot.root,
        suite.cases.filter((path) => !cases.includes(path)),
      );
    for (const [path, text] of Object.entries({ ...carriedTests, ...sources })) {
      if (existsSync(join(snapshot.root, path))) writeChangedLines(snapshot.root, path, text);
      else writeFiles(snapshot.root, { [path]: text });
    }
    return { ok: true, log: missing.join('\n') };
  });
  if (fixup) {
    const env = { FIRSTFAIL_COMMIT: commit, FIRSTFAIL_COMMIT_DATE: date, FIRSTFAIL_FIX: change.fix };
    await snapshot.stage('fixup', () =>
      runSteps(snapshot.shell, [placeFixup(fixup, snapshot.root, env)], 'all'),
    );
  }
  if (snapshot.stop) return [];

  const tree = treeAt(snapshot.root);
  const here: Snapshot = {
    date,
    tree,
    root: snapshot.root,
    shared: workspace.installer.folderOf({ key: 'shared' }),
    kept: snapshot.kept,
    tests: request.targets,
    needsNeighbours: !settings.filtered,
    runsWholeFiles: !(request.filtered ?? settings.filtered),
    isFresh: snapshot.sharing === 'fresh',
    rewrittenTests: tests,
    folderOf: (tools) => workspace.installer.folderOf(tools),
    original: (path) => readFileAt(store, commit, path),
    moves: once(() => movedFiles(context, suite, commit, tree)),
    // All the recipes of one snapshot resolve their dependencies as of one date.
    dateOf: once(async (paths: string[]) => asOf || (await lastChangeDate(store, commit, paths)) || date),
  };
  const first = request.variant ?? settings.variant;
  return withAddedData(suite.addedData, first, (variant) => harness.recipes(here, variant));
}

/** The carried files that the tests do not import. */
export function dataOf({ carried, files, imported }: TransplantedSuite): string[] {
  const code = new Set([...files, ...imported]);
  return carried.filter((path) => !code.has(path));
}

function withTraceFolder({ tests, sources }: Overlay, folder: string): Overlay {
  const filled = (texts: Texts): Texts =>
    Object.fromEntries(
      Object.entries(texts).map(([path, text]) => [path, text.replaceAll(TRACE_FOLDER, () => folder)]),
    );
  return { tests: filled(tests), sources: filled(sources) };
}
