import { LRUCache } from 'lru-cache';
import type { TreeCursor } from 'web-tree-sitter';
import { grammarOf, loadParser } from './grammars.js';
import type { SourceFile, Syntax, SyntaxNode } from './node.js';

// A hunt parses the same few test files for every snapshot.
const MAX_REMEMBERED_CHARACTERS = 2_000_000;
const remembered = new LRUCache<string, SourceFile>({
  maxSize: MAX_REMEMBERED_CHARACTERS,
  sizeCalculation: (_file, key) => key.length,
});

export type Parse = (path: string, text: string) => Promise<SourceFile>;

export function parserOf(syntax: Syntax): Parse {
  return (path, text) => parseAs(syntax, path, text);
}

/** Rejects when the language has no grammar for a file of this name. */
export async function parseAs(syntax: Syntax | undefined, path: string, text: string): Promise<SourceFile> {
  const grammar = grammarOf(path, syntax);
  if (!syntax || !grammar) throw new Error(`There is no grammar for ${path}`);
  const parser = await loadParser(grammar);
  const key = `${path}\0${text}`;
  const known = remembered.get(key);
  if (known !== undefined) return known;

  const read = (source: string): SourceFile => {
    const tree = parser.parse(source);
    if (tree === null) throw new Error(`Could not parse ${path}`);
    const cursor = tree.walk();
    try {
      return { path, text, root: copyTree(cursor, text, syntax), hasErrors: tree.rootNode.hasError };
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
  const readable = syntax.readable?.(text) ?? text;
  const first = read(readable);
  // A macro may not be the one that the readable text takes it for.
  const asWritten = first.hasErrors && readable !== text ? read(text) : first;
  const file = asWritten.hasErrors ? first : asWritten;
  remembered.set(key, file);
  return file;
}

interface GrowingNode extends SyntaxNode {
  readonly parent: GrowingNode | undefined;
  readonly children: SyntaxNode[];
}

/** Asking tree-sitter's cursor for each node's line is much slower than this table. */
function linesByOffset(text: string): Int32Array {
  const lines = new Int32Array(text.length + 1);
  let offset = 0;
  for (const [index, line] of text.split('\n').entries()) {
    lines.fill(index + 1, offset, offset + line.length + 1);
    offset += line.length + 1;
  }
  return lines;
}

/** Copies the tree out of WebAssembly memory, which no garbage collector frees. */
function copyTree(cursor: TreeCursor, text: string, syntax: Syntax): SyntaxNode {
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
      syntax,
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
