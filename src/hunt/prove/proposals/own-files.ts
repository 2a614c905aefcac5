import { patchedText } from '../../../follow/text-patch.js';
import type { Texts } from '../../../model/overlay.js';
import { listSome } from '../../../model/text.js';
import { dataOf } from '../../../probe/transplant.js';
import { digestOf } from '../../../process/disk-cache.js';
import { shortId } from '../../../verdict/findings.js';
import { helpersOf, type Investigation } from '../investigation.js';
import type { Proposer } from './obstacle.js';

/** The fix's data holds every later case too, and what later commits made of the older ones. */
export const withOwnData: Proposer = async ({ investigation, commit, appliesTo, failure }) => {
  const changed = changedDataOf(investigation);
  if (!failure || changed.length === 0) return undefined;
  return {
    note: `Gave the commits before ${shortId(commit)} their own test data, with the fix's changes to it.`,
    appliesTo,
    trust: 'if-controlled',
    layerFor: async (older) => ({
      tests: await ownVersionsAt(investigation, older, changed),
      keepsOwnData: true,
    }),
  };
};

/** A test that the fix leaves as it was only reads the new case, and each commit has a reader that fits its code. */
export const withOwnReader: Proposer = async ({ investigation, parent, commit, appliesTo, overlay }) => {
  const { context, session, test, code } = investigation;
  const { suite } = session.suite.probers;
  const data = changedDataOf(investigation);
  if (
    overlay.movesLines ||
    data.length === 0 ||
    (suite.carried.includes(test.file) && context.project.changed.includes(test.file)) ||
    (await code.at(parent).read(test.file)) === undefined
  )
    return undefined;
  const readers = suite.carried.filter((path) => path === test.file || suite.imported.includes(path));
  return {
    note: `Gave the commits before ${shortId(commit)} their own ${test.file}, helpers and data, with the fix's changes to them.`,
    appliesTo,
    // Another reader may check less, so a pass counts only beside a failure with the same one.
    trust: 'if-bug-shows',
    async layerFor(older) {
      const own = await ownVersionsAt(investigation, older, readers);
      const tests = { ...own, ...(await ownVersionsAt(investigation, older, data)) };
      return { tests, keepsOwnData: true, movesLines: true, footprint: digestOf(own) };
    },
  };
};

/** A commit that changes what the tests' helpers call changes them too, and its parent's helpers fit the parent. */
export const withOwnHelpers: Proposer = async ({ investigation, parent, commit, appliesTo, overlay }) => {
  const { code } = investigation;
  const helpers = (await helpersOf(investigation, overlay)).map(({ path }) => path);
  const edited: string[] = [];
  for (const path of helpers) {
    const before = await code.at(parent).read(path);
    if (before !== undefined && before !== (await code.at(commit).read(path))) edited.push(path);
  }
  if (edited.length === 0) return undefined;
  return {
    note: `Gave the commits before ${shortId(commit)} their own ${listSome(edited)}.`,
    appliesTo,
    // Another helper may check less, so a pass counts only beside a failure with the same one.
    trust: 'if-bug-shows',
    async layerFor(older) {
      const tests = await ownVersionsAt(investigation, older, edited);
      return { tests, footprint: digestOf(tests) };
    },
  };
};

function changedDataOf({ context, session }: Investigation): string[] {
  return dataOf(session.suite.probers.suite).filter((path) => context.project.changed.includes(path));
}

/** Those files that the commit has, and that take the fix's changes. */
async function ownVersionsAt(
  { context: { project }, code }: Investigation,
  commit: string,
  paths: readonly string[],
): Promise<Texts> {
  const texts: Record<string, string> = {};
  for (const path of paths) {
    const own = await code.at(commit).read(path);
    if (own === undefined || /[\0\uFFFD]/.test(own)) continue;
    const text = project.changed.includes(path)
      ? patchedText(own, (await project.readAtBase(path)) ?? '', project.fix.read(path) ?? '')
      : own;
    if (text !== undefined) texts[path] = text;
  }
  return texts;
}
