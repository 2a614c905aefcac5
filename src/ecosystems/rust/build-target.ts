import { posix } from 'node:path';
import { commonest } from '../../model/collections.js';
import { isWithin } from '../../model/paths.js';
import type { Snapshot } from '../ecosystem.js';
import { modulePathOf, type Place, placeOf } from './manifest/layout.js';
import { type Crate, crateAround, crateAt, cratesIn } from './manifest/manifest.js';
import type { TestTarget } from './test-target.js';

/** Where the fix's tests go in a snapshot. */
export interface BuildTarget {
  crate: Crate;
  /** The snapshot's file that receives the test code of one of the fix's files. */
  hostOf(path: string): string;
  kind: Place['kind'];
  targetName: string;
  root: string;
  /** What the runner puts before the names of the file's tests. */
  modulePath: string[];
}

/** Undefined when the commit does not have the crate. */
export async function buildTargetOf(suite: TestTarget, snapshot: Snapshot): Promise<BuildTarget | undefined> {
  const { tree } = snapshot;
  const { project, place, file, inline } = suite;
  const crate = await sameCrate(suite, snapshot);
  if (crate === undefined) return undefined;
  const moved = (path: string): string =>
    isWithin(path, suite.crate.folder)
      ? posix.join(crate.folder, posix.relative(suite.crate.folder, path))
      : path;
  const moves = [...inline].every((path) => tree.has(moved(path)))
    ? new Map<string, string>()
    : await snapshot.moves();
  const sameFile = (path: string): string | undefined => {
    const stem = moved(path).replace(/(?:\/mod)?\.rs$/, '');
    const candidates = [moved(path), `${stem}.rs`, `${stem}/mod.rs`, moves.get(path) ?? ''];
    return candidates.find((candidate) => tree.has(candidate) && isWithin(candidate, crate.folder));
  };
  // Before a module had a file of its own, its code was most likely in its parent's.
  const ownHost = [file, ...place.steps.map(({ parent }) => parent).reverse()].flatMap(
    (path) => sameFile(path) ?? [],
  )[0];
  const hostOf = (path: string): string => {
    if (suite.kind === 'doctests') return place.root;
    if (!inline.has(path)) return place.kind === 'test' && project.isTestSide(path) ? path : moved(path);
    return (path === file ? ownHost : sameFile(path)) ?? moved(path);
  };

  const here = inline.has(file) ? placeOf(tree, crate, hostOf(file)) : undefined;
  const top =
    place.kind === 'test' ? place : (here ?? placeOf(tree, crate, sameFile(place.root) ?? moved(place.root)));
  return {
    crate,
    hostOf,
    kind: top.kind,
    targetName: top.target.name,
    root: top.root,
    modulePath: modulePathOf(here ?? place),
  };
}

async function sameCrate({ crate, project }: TestTarget, snapshot: Snapshot): Promise<Crate | undefined> {
  const { tree } = snapshot;
  const inPlace = crateAt(tree, crate.folder);
  const namesake =
    inPlace?.name === crate.name ? inPlace : cratesIn(tree).find(({ name }) => name === crate.name);
  if (namesake ?? inPlace) return namesake ?? inPlace;
  const moves = await snapshot.moves();
  const sources = project.fix.paths.filter((path) => path.endsWith('.rs') && isWithin(path, crate.folder));
  const folder = commonest(
    sources.flatMap((path) => moves.get(path) ?? []).flatMap((path) => crateAround(tree, path)?.folder ?? []),
  );
  return folder === undefined ? undefined : crateAt(tree, folder);
}
