import { olderRows, outermost } from '../../adaptations/older-assertions.js';
import { getOrCompute, groupBy } from '../../model/collections.js';
import {
  ancestorsOf,
  descendantsOf,
  isKind,
  partsOf,
  type SourceFile,
  type SyntaxNode,
} from '../../syntax/node.js';
import { nameOf, unitsOf } from '../../syntax/units.js';
import { isStatement } from '../marks.js';
import { isInside, type TestCode, wordOf, wordsIn } from '../test-code.js';
import { isItem } from './parts.js';
import { statementsUsing } from './statements.js';

/** How much is left out of a hook, or of anything else that the test does not ask for by name. */
export type Extent = 'whole' | 'part';

/** A hook, a helper, a table or another test. */
interface Piece {
  file: SourceFile;
  node: SyntaxNode;
  name: string;
  words: ReadonlySet<string>;
}

/** What must be left out of a test and of the code around it, so that none of that uses these names. */
export function setUpUsing(
  own: TestCode,
  helpers: readonly SourceFile[],
  names: ReadonlySet<string>,
  extent: Extent,
): Map<SourceFile, SyntaxNode[]> {
  const pieces = [own.file, ...helpers].flatMap((file) => piecesOf(file, own));
  const asked = namesReachedFrom(own.node, pieces);
  const lost = new Set(names);
  const dropped = new Map<Piece, SyntaxNode[]>();
  for (let before = -1; before !== lost.size; ) {
    before = lost.size;
    for (const piece of pieces.filter(({ words }) => [...lost].some((name) => words.has(name)))) {
      const isSpared = extent === 'part' || asked.has(piece.name);
      const parts = isSpared && !lost.has(piece.name) ? partsUsing(piece.node, lost) : undefined;
      dropped.set(piece, parts ?? [...attributesOf(piece.node), piece.node]);
      if (!parts && piece.name !== '') lost.add(piece.name);
    }
  }
  const byFile = new Map(dropped.size > 0 ? [[own.file, statementsUsing(own.node, lost)]] : []);
  for (const [{ file }, nodes] of dropped) getOrCompute(byFile, file, () => []).push(...nodes);
  return byFile;
}

/** In the tables outside functions that the fix extends, the rows that the base had too. */
export function olderRowsOf(atFix: SourceFile, atBase: SourceFile): SyntaxNode[] {
  const tablesIn = (file: SourceFile): SyntaxNode[] =>
    unitsOf(file)
      .filter(({ kind }) => kind === 'other')
      .flatMap(({ node }) => outermost(node, (part) => isKind(part, 'list') || isKind(part, 'function')))
      .filter((node) => isKind(node, 'list'));
  return olderRows({ atFix: atFix.root, atBase: atBase.root }, (root) =>
    tablesIn(root === atFix.root ? atFix : atBase),
  );
}

/** Imports are none, since a slice drops those that nothing uses. */
function piecesOf(file: SourceFile, own: TestCode): Piece[] {
  const holders = file === own.file ? [own.node, ...ancestorsOf(own.node)] : [];
  const units = unitsOf(file).filter(({ kind }) => kind !== 'import' && kind !== 'container');
  // A suite may be a function, whose statements are the hooks and the other tests.
  const beside = holders.filter(isStatement).flatMap(({ parent }) => partsOf(parent));
  const nodes = [...new Set([...units.map(({ node }) => node), ...beside])];
  return nodes
    .filter((node) => !holders.includes(node) && !(file === own.file && isInside(node, own.node)))
    .map((node) => ({ file, node, name: nameOf(node), words: wordsIn(node) }));
}

function namesReachedFrom(test: SyntaxNode, pieces: readonly Piece[]): Set<string> {
  const names = wordsIn(test);
  const named = groupBy(pieces, ({ name }) => name);
  for (const name of names)
    for (const { words } of named.get(name) ?? []) for (const word of words) names.add(word);
  return names;
}

/** Undefined when the piece cannot do without the names, as when its head has one. */
function partsUsing(piece: SyntaxNode, names: ReadonlySet<string>): SyntaxNode[] | undefined {
  const parts = statementsUsing(piece, names, (node) => isItem(node) || isStatement(node));
  const uses = descendantsOf(piece).filter((node) => names.has(wordOf(node) ?? ''));
  return uses.every((use) => parts.some((part) => isInside(use, part))) ? parts : undefined;
}

/** Some grammars put a declaration's attributes before it, rather than inside it. */
function attributesOf(node: SyntaxNode): SyntaxNode[] {
  const earlier = partsOf(node.parent).filter(({ end }) => end <= node.start);
  return earlier.slice(earlier.findLastIndex(({ type }) => type !== 'attribute_item') + 1);
}
