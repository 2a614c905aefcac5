import { join } from 'node:path';
import { withAddedData } from '../adaptations/added-data.js';
import { type HuntContext, infoOf } from '../context/context.js';
import type { Harness, Recipe, SelectedTest, Snapshot } from '../ecosystems/ecosystem.js';
import { applyFix, copyFromCommit } from '../git/checkout.js';
import { movesBetween } from '../git/diff.js';
import { lastChangeDate, readFileAt } from '../git/history.js';
import type { Probe } from '../model/result.js';
import { readText, treeAt } from '../snapshots/disk-tree.js';
import { writeChangedLines, writeFiles } from '../snapshots/files.js';
import { placeFixup } from '../snapshots/fixup.js';
import { runSteps } from '../snapshots/shell.js';
import type { SnapshotFolder } from '../snapshots/snapshot.js';
import { hasGrammar } from '../transplant/syntax/grammars.js';
import { parseSource } from '../transplant/syntax/parse.js';
import { renameIdentifiers } from '../transplant/syntax/rename.js';
import type { Rename } from '../verdict/origins.js';

export interface SnapshotRequest {
  commit: string;
  /** The files to take from the fix. */
  carried: readonly string[];
  addedData: Record<string, string>;
  renames: readonly Rename[];
  /** Applies the fix's changes to production code as well. */
  patched?: boolean | undefined;
  /** The text that one production file gets. */
  mutant?: { path: string; text: string } | undefined;
  /** Resolves unlocked dependencies as of this date, rather than the commit's own. */
  asOf?: string | undefined;
  firstVariant: string | undefined;
  targets: readonly SelectedTest[];
  needsNeighbours: boolean;
  filtered?: boolean | undefined;
  purpose?: Probe['purpose'];
}

export const PATCH_DOES_NOT_APPLY = "The fix's patch does not apply here.";

/** Checks out, transplants and fixes up. Resolves with the ways to go on from there: none if it stopped. */
export async function transplantInto(
  snapshot: SnapshotFolder,
  context: HuntContext,
  harness: Harness,
  request: SnapshotRequest,
): Promise<Recipe[]> {
  const { store, change, fixup, workspace } = context;
  const { commit, asOf } = request;
  const date = infoOf(context, commit)?.date ?? '';
  let knownMoves: Promise<ReadonlyMap<string, string>> | undefined;
  const moves = (): Promise<ReadonlyMap<string, string>> => {
    knownMoves ??= movesBetween(store, change.fix, commit);
    return knownMoves;
  };
  await snapshot.stage('checkout', async () => {
    const missing = await snapshot.checkOut(commit);
    await copyFromCommit(snapshot.root, change.fix, request.carried);
    await undoRenames(snapshot.root, request);
    if (request.mutant) writeChangedLines(snapshot.root, request.mutant.path, request.mutant.text);
    if (request.patched) {
      const moved = await moves();
      const paths = new Map(context.fixedFiles.map((path) => [path, moved.get(path) ?? path]));
      const patched = await applyFix(store, change, paths, snapshot.root);
      if (patched.length === 0) return { ok: false, log: PATCH_DOES_NOT_APPLY };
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

  let resolvedAsOf: Promise<string> | undefined;
  const dateOf = (paths: string[]): Promise<string> => {
    resolvedAsOf ??= asOf
      ? Promise.resolve(asOf)
      : lastChangeDate(store, commit, paths).then((found) => found || date);
    return resolvedAsOf;
  };
  const here: Snapshot = {
    date,
    tree: treeAt(snapshot.root),
    root: snapshot.root,
    shared: workspace.installer.folderOf({ key: 'shared' }),
    tests: request.targets,
    needsNeighbours: request.needsNeighbours,
    runsWholeFiles: !(request.filtered ?? !request.needsNeighbours),
    isConfirmation: request.purpose === 'confirm',
    folderOf: (tools) => workspace.installer.folderOf(tools),
    original: (path) => readFileAt(store, commit, path),
    moves,
    dateOf,
  };
  return withAddedData(request.addedData, request.firstVariant, (form) => harness.recipes(here, form));
}

async function undoRenames(root: string, { carried, renames }: SnapshotRequest): Promise<void> {
  for (const { from, to } of renames) {
    for (const path of carried.filter(hasGrammar)) {
      const text = readText(join(root, path));
      if (!text?.includes(from)) continue;
      writeFiles(root, { [path]: renameIdentifiers(await parseSource(path, text), new Map([[from, to]])) });
    }
  }
}
