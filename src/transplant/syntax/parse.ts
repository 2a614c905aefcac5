import type { TreeCursor } from 'web-tree-sitter';
import { parserFor } from './grammars.js';
import type { SourceFile, SyntaxNode } from './node.js';

// A hunt parses the same few test files for every snapshot.
const MAX_REMEMBERED_CHARACTERS = 2_000_000;
const remembered = new Map<string, SourceFile>();
let rememberedCharacters = 0;

/** The language is chosen by the extension. Rejects when `hasGrammar(path)` is false. */
export async function parseSource(path: string, text: string): Promise<SourceFile> {
  const parser = await parserFor(path);
  const key = `${path}\0${text}`;
  const known = remembered.get(key);
  if (known !== undefined) return known;

  const tree = parser.parse(text);
  if (tree === null) throw new Error(`Could not parse ${path}`);
  const cursor = tree.walk();
  try {
    return remember(key, { path, text, root: copyTree(cursor, text), hasErrors: tree.rootNode.hasError });
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function remember(key: string, file: SourceFile): SourceFile {
  remembered.set(key, file);
  rememberedCharacters += key.length;
  for (const oldest of remembered.keys()) {
    if (rememberedCharacters <= MAX_REMEMBERED_CHARACTERS) break;
    remembered.delete(oldest);
    rememberedCharacters -= oldest.length;
  }
  return file;
}

interface GrowingNode extends SyntaxNode {
  readonly parent: GrowingNode | undefined;
  readonly children: SyntaxNode[];
}

/** The cursor is slow to tell. */
function linesByOffset(text: string): Int32Array {
  const lines = new Int32Array(text.length + 1);
  let offset = 0;
  for (const [index, line] of text.split('\n').entries()) {
    lines.fill(index + 1, offset, offset + line.length + 1);
    offset += line.length + 1;
  }
  return lines;
}

/** Out of wasm memory, which no garbage collector frees. */
function copyTree(cursor: TreeCursor, text: string): SyntaxNode {
  const lines = linesByOffset(text);
  const copy = (parent: GrowingNode | undefined): GrowingNode => {
    const { startIndex: start, endIndex: end } = cursor;
    const node: GrowingNode = {
      type: cursor.nodeType,
      field: cursor.currentFieldName ?? undefined,
      isNamed: cursor.nodeIsNamed,
      text: text.slice(start, end),
      start,
      end,
      line: lines[start] as number,
      endLine: lines[end] as number,
      parent,
      children: [],
    };
    parent?.children.push(node);
    return node;
  };
  let node = copy(undefined);
  for (;;) {
    if (cursor.gotoFirstChild()) {
      node = copy(node);
      continue;
    }
    while (!cursor.gotoNextSibling()) {
      if (node.parent === undefined) return node;
      cursor.gotoParent();
      node = node.parent;
    }
    node = copy(node.parent);
  }
}
