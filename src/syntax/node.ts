import type { NodeKind } from './kinds.js';
import { USUAL_NODE_TYPES } from './kinds.js';

/** Puts `text` in place of a range. To replace a node, write `{ ...node, text }`. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

/** A node of a syntax tree. It is plain data, so nothing has to be freed. The types are tree-sitter's. */
export interface SyntaxNode {
  readonly type: string;
  /** Its role in its parent, such as "name" or "body". */
  readonly field: string | undefined;
  /** False for punctuation and keywords. */
  readonly isNamed: boolean;
  readonly text: string;
  /** Offsets in the file's text. */
  readonly start: number;
  readonly end: number;
  /** Counted from 1. */
  readonly line: number;
  readonly endLine: number;
  readonly parent: SyntaxNode | undefined;
  /** Punctuation and comments included. */
  readonly children: readonly SyntaxNode[];
  readonly syntax: Syntax;
}

export interface SourceFile {
  readonly path: string;
  readonly text: string;
  readonly root: SyntaxNode;
  /** The parser recovers, so the tree is still of use away from the error. */
  readonly hasErrors: boolean;
}

/** What shared code needs to know in order to read a language's source. */
export interface Syntax {
  /** From the module path of a tree-sitter grammar to the files that it parses. */
  grammars: Record<string, RegExp>;
  /** The grammar's own node types, beyond the usual ones that syntax/kinds.ts lists. */
  nodeTypes: Partial<Record<NodeKind, RegExp>>;
  /** The word before the name of a test function, and of a class or module that holds tests. */
  keywords: { test?: string; group?: string };
  /** A text of the same length that the grammar can read, where it cannot read the real one. Nodes keep the real text. */
  readable?(text: string): string;
  /** Finds a field, such as `name` or `parameters`, that this grammar puts deeper than among a node's children. */
  nestedField?(node: SyntaxNode, field: string): SyntaxNode | undefined;
  /** The project's names that a node refers to, for a node whose text does not tell. */
  namesUsedBy?(node: SyntaxNode): string[] | undefined;
  /** Set when indentation, and not a bracket, ends a block. */
  indents?: true;
  /** A statement that makes the folder `path` whenever it runs, and ignores any error. Traces are made of these. */
  mark(path: string): string;
  /** What turns a function's body that is a bare expression into a block that starts with `mark`. */
  blockFor?(body: SyntaxNode, mark: string): [before: string, after: string] | undefined;
  /** What a file needs before it can hold such a statement. */
  importForMarks?(file: SourceFile): TextEdit | undefined;
  /** The text of a file into which code from `sources` was written, for a language whose imports hold no names. */
  withMendedImports?(file: SourceFile, before: SourceFile, sources: readonly SourceFile[]): string;
  /** A line by which a module offers a name of the file at `relativePath`. `model` is a later text of that module. */
  reexport?(name: string, relativePath: string, model: string): string;
  /** Set where a compiler enforces access: how it refuses a use, and the edit that lets any code use a declaration. */
  access?: { refusal: RegExp; widen(declaration: SyntaxNode): TextEdit | undefined };
  /** The test code inside a production file. */
  inlineTests?(file: SourceFile): SyntaxNode[];
}

export function isKind(node: SyntaxNode | undefined, kind: NodeKind): boolean {
  if (!node) return false;
  return USUAL_NODE_TYPES[kind].test(node.type) || node.syntax.nodeTypes[kind]?.test(node.type) === true;
}

export function fieldOf(node: SyntaxNode | undefined, field: string): SyntaxNode | undefined {
  return node?.children.find((child) => child.field === field) ?? node?.syntax.nestedField?.(node, field);
}

export function isComment(node: SyntaxNode): boolean {
  return node.type.endsWith('comment');
}

/** The children that are neither punctuation nor comments. */
export function partsOf(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.children.filter((child) => child.isNamed && !isComment(child)) ?? [];
}

/** The node and all below it in source order; with `types`, only those of these types. */
export function descendantsOf(node: SyntaxNode, ...types: string[]): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  // Long call chains and concatenations nest deeper than the call stack allows.
  const pending = [node];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (types.length === 0 || types.includes(next.type)) found.push(next);
    const { children } = next;
    for (let index = children.length - 1; index >= 0; index--) pending.push(children[index] as SyntaxNode);
  }
  return found;
}

export function holdsLine(node: SyntaxNode, line: number): boolean {
  return node.line <= line && line <= node.endLine;
}

/** The nearest comes first. */
export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let next = node.parent; next !== undefined; next = next.parent) found.push(next);
  return found;
}

/** Names of variables, types, fields and packages, in every grammar. Never text in a string or comment. */
export function isIdentifier(node: SyntaxNode): boolean {
  return node.children.length === 0 && /identifier(?:_pattern)?$/.test(node.type);
}

/** Gives the same text for code that differs only in layout and comments. */
export function fingerprintOf(node: SyntaxNode): string {
  const tokens: string[] = [];
  let covered = node.start;
  for (const part of descendantsOf(node)) {
    // Python's indentation is no token, but it decides what a block holds.
    if (part.type === 'block' && !part.text.startsWith('{')) tokens.push(`{${partsOf(part).length}}`);
    const isAtom = part.children.length === 0 || isComment(part) || /string(?:_literal)?$/.test(part.type);
    if (part.start < covered || !isAtom) continue;
    covered = part.end;
    if (!isComment(part)) tokens.push(part.text);
  }
  return tokens.join(' ');
}
