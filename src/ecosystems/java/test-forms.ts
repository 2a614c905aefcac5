import { posix } from 'node:path';
import { listSome } from '../../model/text.js';
import { parseSource } from '../../transplant/syntax/parse.js';
import type { FailureStage, Snapshot } from '../ecosystem.js';
import type { ClassIndex } from './classes.js';
import type { AtFix } from './recipes.js';
import { type Relocated, relocate } from './relocate.js';
import { withNewAssertionsOnly } from './slice.js';
import { type TestSources, testSourcesOf } from './test-sources.js';

/** The tests as one recipe would have them. */
export interface TestForm extends Relocated {
  name: string;
  helpsWith: FailureStage[];
}

type Read = (path: string) => Promise<string | undefined>;

/** The most faithful first. */
export async function testFormsOf(
  fix: AtFix,
  snapshot: Snapshot,
  here: ClassIndex,
): Promise<[TestForm, ...TestForm[]]> {
  const { files, index, project } = fix;
  const selected = [...new Set(snapshot.tests.flatMap(({ selector }) => selector))];
  const methods = selected.length === 0 || snapshot.needsNeighbours ? undefined : selected;
  const carried: Read = async (path) => snapshot.tree.read(path) ?? project.fix.read(path);
  const formOf = async (
    name: string,
    helpsWith: FailureStage[],
    read: Read,
    kept: string[] | undefined,
    notes: (sources: TestSources) => Promise<string[]>,
  ): Promise<TestForm> => {
    const sources = await testSourcesOf({ files, index, read, methods: kept });
    const relocated = await relocate(sources, index, here, snapshot);
    const cut = kept ? [`Cut the test class down to ${listSome(kept)}.`] : [];
    return {
      ...relocated,
      name,
      helpsWith,
      alterations: [...cut, ...(await notes(sources)), ...relocated.alterations],
    };
  };
  const none = async (): Promise<string[]> => [];

  const olderHelper = olderHelpers(fix, snapshot, here);
  const withOlderHelpers =
    (read: Read): Read =>
    async (path) =>
      (await olderHelper(path)) ?? read(path);
  const helperNotes = async (sources: TestSources): Promise<string[]> => {
    const names: string[] = [];
    for (const path of sources.keys()) if (await olderHelper(path)) names.push(posix.basename(path));
    return names.length > 0 ? [`Used this commit's own ${listSome(names)}.`] : [];
  };
  const newAssertions: Read = async (path) => {
    const text = await carried(path);
    const before = files.includes(path) ? fix.atBase.get(path) : undefined;
    if (text === undefined || before === undefined) return text;
    return withNewAssertionsOnly(await parseSource(path, text), await parseSource(path, before), selected);
  };
  const masked = 'Left out the assertions and rows that the test had before the fix.';

  // The controls run the slice, so it needs no form of its own.
  const sliced = await formOf('test', ['test-build'], carried, methods, none);
  const whole =
    snapshot.runsWholeFiles && methods ? await formOf('test', [], carried, undefined, none) : undefined;
  const others = [
    await formOf('own helpers', ['test-build'], withOlderHelpers(carried), methods, helperNotes),
    await formOf('new assertions', ['test-build', 'fail-differently'], newAssertions, methods, async () => [
      masked,
    ]),
    await formOf(
      'new assertions, own helpers',
      ['test-build', 'fail-differently'],
      withOlderHelpers(newAssertions),
      methods,
      async (sources) => [masked, ...(await helperNotes(sources))],
    ),
  ];
  return whole ? [whole, sliced, ...others] : [sliced, ...others];
}

/** Reads a helper as this commit has it, if that is older than the base's. The fix's may call what is not there yet. */
function olderHelpers({ files, index, project, atBase }: AtFix, snapshot: Snapshot, here: ClassIndex): Read {
  const find: Read = async (path) => {
    if (files.includes(path)) return undefined;
    const name = index.all.find((one) => one.path === path)?.name;
    const elsewhere = here.all.find((one) => one.isTest && one.name === name && one.path !== path);
    const text = (await snapshot.original(path)) ?? (elsewhere && snapshot.tree.read(elsewhere.path));
    return [project.fix.read(path), atBase.get(path)].includes(text) ? undefined : text;
  };
  const found = new Map<string, Promise<string | undefined>>();
  return (path) => {
    const text = found.get(path) ?? find(path);
    found.set(path, text);
    return text;
  };
}
