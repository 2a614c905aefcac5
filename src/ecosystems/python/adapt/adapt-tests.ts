import { adaptationsFor } from '../../../adaptations/table.js';
import { listSome } from '../../../model/text.js';
import type { SourceFile } from '../../../syntax/node.js';
import type { Snapshot } from '../../ecosystem.js';
import type { Layout } from '../manifest/layout.js';
import type { Strategy, Variant } from '../strategy.js';
import { parsePython } from '../syntax.js';
import { rewriteImports } from './rewrite-imports.js';
import { mayDefine, PYTHON_TESTS, sliceTo } from './slice.js';

export interface AdaptedTests {
  edits: Record<string, string>;
  alterations: string[];
}

/** Rewrites the test files for a variant. `replaced` holds the files that its pytest configuration changed. */
export async function adaptTests(
  { closure, fix, project, runner }: Strategy,
  snapshot: Snapshot,
  here: Layout,
  test: Variant['test'],
  replaced: Record<string, string | null>,
): Promise<AdaptedTests> {
  const { tree, tests } = snapshot;
  if (test === 'whole' || tests.length === 0 || runner === 'doctest') return { edits: {}, alterations: [] };
  const alterations = new Set<string>();
  const adaptation = adaptationsFor(PYTHON_TESTS).find(({ id }) => id === test);
  const sources: SourceFile[] = [];
  for (const path of closure.testSide.filter((one) => tree.has(one) && replaced[one] !== null)) {
    const original = replaced[path] ?? tree.read(path) ?? '';
    let text = original;
    const own = tests.filter(({ file }) => file === path);
    if (adaptation && own.length > 0) {
      const before = await project.readAtBase(path);
      const atBase = own.some((one) => mayDefine(before ?? '', one)) ? before : undefined;
      text = await adaptation.apply({ path, text, atBase, tests: own, syntax: PYTHON_TESTS });
      if (text !== original) alterations.add(adaptation.note([path]));
    }
    sources.push(await parsePython(path, text));
  }

  const edits: AdaptedTests['edits'] = {};
  const sliced =
    snapshot.needsNeighbours || runner === 'script'
      ? new Map(sources.map(({ path, text }) => [path, text]))
      : new Map([...sliceTo(sources, tests), ...readByDjango(sources)]);
  const cut = sources.filter(({ path, text }) => sliced.get(path) !== text).map(({ path }) => path);
  if (cut.length > 0) alterations.add(`Cut ${listSome(cut)} down to the selected tests and what they use.`);
  const relocation = { fix, here, isTestSide: project.isTestSide, moves: snapshot.moves };
  for (const [path, slice] of sliced) {
    const { text, notes } = await rewriteImports(await parsePython(path, slice), relocation);
    for (const note of notes) alterations.add(note);
    if (text !== tree.read(path)) edits[path] = text;
  }
  return { edits, alterations: [...alterations] };
}

/** Django finds what is in these files by itself, so a slice cannot tell what is unused. */
function readByDjango(sources: readonly SourceFile[]): [string, string][] {
  return sources
    .filter(({ text }) =>
      /^(?:INSTALLED_APPS|DATABASES|urlpatterns)\b|^from [\w.]*settings\S* import \*/m.test(text),
    )
    .map(({ path, text }) => [path, text]);
}
