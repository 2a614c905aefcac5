import { posix } from 'node:path';
import type { CodeHistory } from '../../context/code-history.js';
import type { ExplainContext } from '../../context/stage-contexts.js';
import { type Code, sourceIn, unitsIn, withTexts } from '../../follow/code.js';
import { namesIn, namesUsedBy, type TestCode, testCodeOf } from '../../follow/test-code.js';
import type { Overlay } from '../../model/overlay.js';
import type { Recipe } from '../../model/recipe.js';
import type { SourceFile } from '../../syntax/node.js';
import type { Unit } from '../../syntax/units.js';
import type { BisectSession } from '../bisect/session.js';
import type { TestHistory } from '../bisect/test-history.js';
import { PortedFix } from './ported-fix.js';
import type { SearchedTest } from './searched-test.js';

const LARGEST_SETTINGS = 20_000;
const KEY = /(?:^\s*|["'])([A-Za-z_][\w-]*)["']?\s*[:=]/gm;

/** One test during its search, with the means to check what its runs show. */
export interface Investigation extends SearchedTest {
  session: BisectSession;
  code: CodeHistory;
  fix: PortedFix;
}

export function investigate(
  context: ExplainContext,
  session: BisectSession,
  test: TestHistory,
  code: CodeHistory,
): Investigation {
  return { context, session, test, code, fix: new PortedFix({ context, session, test }, code) };
}

/** A commit's production code, as the test meets it. */
export async function codeAt({ session, test, code }: Investigation, commit: string): Promise<Code> {
  return withTexts(code.at(commit), (await session.overlayAt(test, commit)).sources);
}

export function testCodeIn(searched: SearchedTest, overlay: Overlay): Promise<TestCode | undefined> {
  const { test } = searched;
  return testCodeOf(
    test,
    carriedText(test.file, searched, overlay) ?? '',
    overlay.movesLines ? undefined : test.bug?.signature,
  );
}

/** The names that the test uses at a commit. Code that was added there to make it run counts as part of it. */
export async function namesOfTest(
  investigation: Investigation,
  commit: string,
  overlay: Overlay,
): Promise<Set<string>> {
  const own = await testCodeIn(investigation, overlay);
  if (!own) return new Set();
  const { context, session, test } = investigation;
  const { isSettingsData, changed } = context.project;
  const { carried } = session.suite.probers.suite;
  // A commit may have run with its own helpers. Where the test did not run, the recipe is only the last one tried.
  const edits = (test.isClearAt(commit) && session.recipeAt(commit)?.edits) || {};
  const helpers = await helpersOf(investigation, overlay, edits);
  const names = namesUsedBy(session.suite.needsNeighbours ? { ...own, node: own.file.root } : own, helpers);
  const isRead = (path: string): boolean =>
    changed.includes(path) || own.file.text.includes(posix.basename(path));
  for (const path of carried.filter((one) => isSettingsData(one) && isRead(one)))
    for (const [, key = ''] of (carriedText(path, investigation, overlay, edits) ?? '')
      .slice(0, LARGEST_SETTINGS)
      .matchAll(KEY))
      names.add(key);
  for (const unit of await unitsAddedBy(investigation, commit, overlay))
    for (const name of namesIn(unit.node)) names.add(name);
  return names;
}

/** The carried code that the test's file uses. `edits` are those that a recipe made on top of the overlay. */
export async function helpersOf(
  searched: SearchedTest,
  overlay: Overlay,
  edits: Recipe['edits'] = {},
): Promise<SourceFile[]> {
  const { carried, imported } = searched.session.suite.probers.suite;
  const read = async (path: string): Promise<string | undefined> =>
    carriedText(path, searched, overlay, edits);
  const helpers: SourceFile[] = [];
  for (const path of carried.filter((one) => one !== searched.test.file && imported.includes(one)))
    helpers.push(...[(await sourceIn({ read }, path)) ?? []].flat());
  return helpers;
}

/** A carried file, as the overlay and then a recipe's `edits` leave it. */
export function carriedText(
  path: string,
  { context }: SearchedTest,
  { tests }: Overlay,
  edits: Recipe['edits'] = {},
): string | undefined {
  return path in edits ? (edits[path] ?? undefined) : (tests[path] ?? context.project.fix.read(path));
}

export async function unitsAddedBy(
  { code }: Investigation,
  commit: string,
  { sources }: Overlay,
): Promise<Unit[]> {
  const paths = Object.keys(sources);
  const own = await unitsIn(code.at(commit), paths);
  const all = await unitsIn(withTexts(code.at(commit), sources), paths);
  return all.filter(
    (unit) =>
      unit.name !== '' &&
      !own.some(({ name, ownerName }) => name === unit.name && ownerName === unit.ownerName),
  );
}

/** Those of `names` that none of a commit's own production files holds, and that were not added there. */
export async function namesAbsentAt(
  investigation: Investigation,
  commit: string,
  overlay: Overlay,
  names: Iterable<string>,
): Promise<string[]> {
  const added = (await unitsAddedBy(investigation, commit, overlay)).map(({ name }) => name);
  const absent: string[] = [];
  for (const name of names)
    if (!added.includes(name) && (await investigation.code.at(commit).filesHolding(name)).length === 0)
      absent.push(name);
  return absent;
}
