import { posix } from 'node:path';
import { NAME_SEPARATOR } from '../../model/test-run.js';
import { withoutOlderAssertions } from '../../transplant/syntax/older-assertions.js';
import { parseSource } from '../../transplant/syntax/parse.js';
import { sliceFile } from '../../transplant/syntax/slice.js';
import type { Recipe, Snapshot } from '../ecosystem.js';
import { SCRIPT_FILE } from './imports.js';
import { packageNameOf } from './packages.js';
import type { Reading } from './reading.js';
import type { Approach } from './recipes.js';
import { movedImports, withLenientImports, withSpecifiers } from './rewrite-imports.js';
import { isAssertion, scriptRules, testsIn } from './slice-rules.js';

export type Adaptation = Pick<Recipe, 'edits' | 'alterations'>;

/** The tests cut down to the selected ones, with their imports made to fit the snapshot. */
export async function adaptTests(
  approach: Approach,
  snapshot: Snapshot,
  reading: Reading,
  assertions: 'all' | 'new',
): Promise<Adaptation> {
  const { isTestSide, reading: atFix } = approach.fix;
  const { tree, layout, closure } = reading;
  const moves = closure.absent.length > 0 ? await snapshot.moves() : new Map<string, string>();
  const isOwn = (specifier: string): boolean =>
    specifier.startsWith('.') || layout.packages.some(({ name }) => name === packageNameOf(specifier));
  const edits: Recipe['edits'] = moduleTypeMarkers(approach, reading);
  const alterations = new Set<string>();
  for (const path of closure.files.filter((file) => isTestSide(file) && SCRIPT_FILE.test(file))) {
    let text = tree.read(path) ?? '';
    const apply = (next: string, alteration: string): void => {
      if (next === text) return;
      text = next;
      edits[path] = next;
      alterations.add(alteration);
    };
    const names = snapshot.tests
      .filter(({ file }) => file === path)
      .map(({ name }) => name.replace(/ #\d+$/, ''));
    if (names.length > 0 && assertions === 'new') {
      const atBase = (await approach.readAtBase(path)) ?? '';
      apply(
        await withNewAssertionsOnly(path, text, atBase, names),
        'Left out the assertions and rows that the test had before the fix.',
      );
    }
    if (names.length > 0) apply(await sliced(path, text, names), `Cut ${path} down to the selected tests.`);
    const moved = movedImports(path, text, { fix: atFix.tree, snapshot: tree, moves });
    const pairs = [...moved].map(([from, to]) => `${from} to ${to}`).join(', ');
    apply(withSpecifiers(await parseSource(path, text), moved), `Followed moved files: ${pairs}.`);
    apply(
      withLenientImports(await parseSource(path, text), isOwn),
      "Read the project's named exports at run time.",
    );
  }
  return { edits, alterations: [...alterations] };
}

async function sliced(path: string, text: string, names: readonly string[]): Promise<string> {
  const titles = new Set(names.flatMap((name) => name.split(NAME_SEPARATOR)));
  return sliceFile(
    await parseSource(path, text),
    scriptRules,
    ({ title }) => title !== undefined && titles.has(title),
  );
}

async function withNewAssertionsOnly(
  path: string,
  text: string,
  atBase: string,
  names: readonly string[],
): Promise<string> {
  const [now, before] = await Promise.all([parseSource(path, text), parseSource(path, atBase)]);
  const titles = new Set(names.map((name) => name.split(NAME_SEPARATOR).at(-1)));
  const older = testsIn(before);
  const edited = testsIn(now).flatMap(({ node, title }) => {
    const earlier = titles.has(title) ? older.find((test) => test.title === title) : undefined;
    return earlier ? [{ atFix: node, atBase: earlier.node }] : [];
  });
  return withoutOlderAssertions(now, edited, { isAssertion, filler: () => ';' });
}

/** A test keeps its module format when the package had the other one. */
function moduleTypeMarkers({ files, fix }: Approach, { tree, layout }: Reading): Recipe['edits'] {
  const typeOf = (manifest: Record<string, unknown>): unknown => manifest.type ?? 'commonjs';
  const type = typeOf(fix.reading.layout.tested.manifest);
  if (type === typeOf(layout.tested.manifest)) return {};
  const markers = files.map((file) => posix.join(posix.dirname(file), 'package.json'));
  const free = markers.filter((marker) => fix.isTestSide(marker) && !tree.has(marker));
  return Object.fromEntries(free.map((marker) => [marker, JSON.stringify({ type })]));
}
