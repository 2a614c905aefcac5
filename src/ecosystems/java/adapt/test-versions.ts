import { posix } from 'node:path';
import type { Adaptation } from '../../../adaptations/adaptation.js';
import { adaptationsFor } from '../../../adaptations/table.js';
import type { FailureStage, VariantId } from '../../../model/recipe.js';
import { remembering } from '../../../model/remember.js';
import { listSome } from '../../../model/text.js';
import type { Snapshot } from '../../ecosystem.js';
import type { ClassIndex } from '../classes.js';
import type { SuiteAtFix } from '../strategy.js';
import { type Relocated, relocate } from './relocate.js';
import { JAVA_TESTS } from './slice.js';
import { testSourcesOf } from './test-sources.js';

/** The test sources as one recipe writes them. */
export interface TestVersion extends Relocated {
  id: VariantId;
  helpsWith: FailureStage[];
}

interface VersionRequest extends Pick<TestVersion, 'id' | 'helpsWith'> {
  adaptation?: Adaptation;
  usesOwnHelpers?: boolean;
  isWhole?: boolean;
}

type Read = (path: string) => Promise<string | undefined>;

/** The versions of the tests to try, starting with those that change least. */
export async function testVersionsOf(
  fix: SuiteAtFix,
  snapshot: Snapshot,
  here: ClassIndex,
): Promise<[TestVersion, ...TestVersion[]]> {
  const { files, index, project } = fix;
  const selected = [...new Set(snapshot.tests.flatMap(({ selector }) => selector))];
  const methods = selected.length === 0 || snapshot.needsNeighbours ? undefined : selected;
  const carried: Read = async (path) => snapshot.tree.read(path) ?? project.fix.read(path);
  const olderHelper = olderHelpers(fix, snapshot, here);
  const versionOf = async ({
    id,
    helpsWith,
    adaptation,
    usesOwnHelpers,
    isWhole,
  }: VersionRequest): Promise<TestVersion> => {
    const read: Read = async (path) => {
      const text = (usesOwnHelpers ? await olderHelper(path) : undefined) ?? (await carried(path));
      if (!adaptation || text === undefined || !files.includes(path)) return text;
      return adaptation.apply({
        path,
        text,
        atBase: fix.atBase.get(path),
        tests: snapshot.tests,
        syntax: JAVA_TESTS,
      });
    };
    const kept = isWhole ? undefined : methods;
    const sources = await testSourcesOf({ files, index, read, methods: kept });
    const relocated = await relocate(sources, index, here, snapshot);
    const helpers: string[] = [];
    for (const path of usesOwnHelpers ? sources.keys() : [])
      if (await olderHelper(path)) helpers.push(posix.basename(path));
    const alterations = [
      ...(kept ? [`Cut the test class down to ${listSome(kept)}.`] : []),
      ...(adaptation ? [adaptation.note(files)] : []),
      ...(helpers.length > 0 ? [`Used this commit's own ${listSome(helpers)}.`] : []),
      ...relocated.alterations,
    ];
    return { ...relocated, id, helpsWith, alterations };
  };

  // The control runs use the slice, so it shares its id with the whole files.
  const sliced = await versionOf({ id: 'test', helpsWith: ['test-build'] });
  const versions: [TestVersion, ...TestVersion[]] = [sliced];
  if (snapshot.runsWholeFiles && methods)
    versions.unshift(await versionOf({ id: 'test', helpsWith: [], isWhole: true }));
  versions.push(await versionOf({ id: 'own helpers', helpsWith: ['test-build'], usesOwnHelpers: true }));
  for (const adaptation of adaptationsFor(JAVA_TESTS)) {
    const { id, helpsWith } = adaptation;
    versions.push(await versionOf({ id, helpsWith, adaptation }));
    versions.push(await versionOf({ id: `${id}, own helpers`, helpsWith, adaptation, usesOwnHelpers: true }));
  }
  return versions;
}

/** Reads a helper as this commit has it, if that differs. The fix's helper may call what is not there yet. */
function olderHelpers(
  { files, index, project, atBase }: SuiteAtFix,
  snapshot: Snapshot,
  here: ClassIndex,
): Read {
  const find: Read = async (path) => {
    if (files.includes(path)) return undefined;
    const name = index.all.find((one) => one.path === path)?.name;
    const elsewhere = here.all.find((one) => one.isTest && one.name === name && one.path !== path);
    const text = (await snapshot.original(path)) ?? (elsewhere && snapshot.tree.read(elsewhere.path));
    return [project.fix.read(path), atBase.get(path)].includes(text) ? undefined : text;
  };
  return remembering(Number.POSITIVE_INFINITY, find);
}
