import { groupBy } from '../model/collections.js';
import { isComment, type SourceFile, type SyntaxNode, type TextEdit } from './node.js';

export type { TextEdit };

/** What stands in for a removed node where the language needs something, such as Python's `pass`. */
export type Filler = (removed: SyntaxNode) => string;

/** Where edits overlap, the one that starts first wins, and then the longer. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (edit.start < done) continue;
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** The file without these nodes and their commas. Every other line keeps its number. */
export function blankNodes(file: SourceFile, nodes: readonly SyntaxNode[], filler?: Filler): string {
  const removed = new Set(nodes);
  const lists = new Set(nodes.map((node) => node.parent));
  const commas = [...lists].flatMap((list) => spareCommas(list?.children ?? [], removed));
  const blank = ({ start, end, text }: SyntaxNode, standIn = ''): TextEdit => ({
    start,
    end,
    text: standIn + text.replace(/[^\r\n]+/g, ''),
  });
  return applyEdits(file.text, [
    ...nodes.map((node) => blank(node, filler?.(node))),
    ...commas.map((comma) => blank(comma)),
  ]);
}

/** A list ends in a comma afterwards only if it did before: Go demands one where Python forbids it. */
function spareCommas(siblings: readonly SyntaxNode[], removed: ReadonlySet<SyntaxNode>): SyntaxNode[] {
  const code = siblings.filter((node) => !isComment(node));
  const commas = code.filter((node) => node.type === ',');
  const spare = code.filter((node, index) => node.type === ',' && removed.has(code[index - 1] ?? node));
  const lastItem = code.findLast((node) => node.isNamed);
  const endsBare = lastItem !== undefined && commas.every((comma) => comma.start < lastItem.start);
  const dangling =
    endsBare && removed.has(lastItem) ? commas.findLast((comma) => !spare.includes(comma)) : undefined;
  return dangling === undefined ? spare : [...spare, dangling];
}

/** Keeps all the edits that start at one place, insertions first. */
export function applyInOrder(text: string, edits: readonly TextEdit[]): string {
  const merged = [...groupBy(edits, ({ start }) => start)].map(([start, same]) => {
    const ordered = same.toSorted((a, b) => a.end - b.end);
    return { start, end: ordered.at(-1)?.end ?? start, text: ordered.map((edit) => edit.text).join('') };
  });
  return applyEdits(text, merged);
}
