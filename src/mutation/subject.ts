import { hasGrammar, parseSource } from '../ecosystems/table.js';
import { type LineRange, linesIn } from '../model/change.js';
import { holdsLine, isKind, partsOf, type SourceFile, type SyntaxNode } from '../syntax/node.js';
import { codeLinesOf } from '../transplant/code-lines.js';

/** A file, and the lines of it to mutate. */
export interface Subject {
  path: string;
  text: string;
  /** Undefined for a language with no grammar. */
  file: SourceFile | undefined;
  /** The lines to mutate that hold production code, counted from 1. */
  lines: ReadonlySet<number>;
  isTestLine(line: number): boolean;
}

/** Offsets in a file's text. */
export interface Span {
  start: number;
  end: number;
}

/** Lines to mutate that lie together in one function. */
export interface MutationSite {
  subject: Subject;
  element: Span;
  /** The function that holds the lines. Outside any function, it is their statement or class member. */
  scope: Span;
}

// Anything longer is a wrapper around a module, rather than a function to read.
const LONGEST_OUTER_FUNCTION = 200;
const MAX_LINES_APART = 3;
const MAX_LINES_IN_ELEMENT = 12;

export async function subjectOf(path: string, text: string, ranges: readonly LineRange[]): Promise<Subject> {
  const file = hasGrammar(path) ? await parseSource(path, text) : undefined;
  const isCode = await codeLinesOf(path, text);
  const tests = file?.root.syntax.inlineTests?.(file) ?? [];
  const isTestLine = (line: number): boolean => tests.some((node) => holdsLine(node, line));
  const lines = ranges.flatMap(linesIn).filter((line) => isCode(line) && !isTestLine(line));
  return { path, text, file, lines: new Set(lines), isTestLine };
}

/** The offset at which each line starts, followed by the length of the text. */
export function lineStartsOf(text: string): number[] {
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return starts.at(-1) === text.length ? starts : [...starts, text.length];
}

export function sitesOf(subject: Subject): MutationSite[] {
  const { text, file } = subject;
  const starts = lineStartsOf(text);
  const sites: (MutationSite & { first: number; last: number; owner: SyntaxNode | undefined })[] = [];
  for (const line of [...subject.lines].sort((a, b) => a - b)) {
    const [from = 0, to = 0] = starts.slice(line - 1, line + 1);
    const code = text.slice(from, to);
    const element = { start: to - code.trimStart().length, end: from + code.trimEnd().length };
    const owner = file && ownerOf(file.root, element);
    const scope = {
      start: Math.min(owner?.start ?? from, from),
      end: Math.max(owner?.end ?? 0, element.end),
    };
    const site = sites.at(-1);
    const isNear = site && line - site.last <= MAX_LINES_APART && line - site.first < MAX_LINES_IN_ELEMENT;
    if (site && isNear && site.owner === owner) {
      site.last = line;
      site.element.end = element.end;
      site.scope.end = scope.end;
    } else sites.push({ subject, element, scope, owner, first: line, last: line });
  }
  return sites.filter(({ element }) => /\w/.test(text.slice(element.start, element.end)));
}

function ownerOf(root: SyntaxNode, { start, end }: Span): SyntaxNode | undefined {
  const overlap = (node: SyntaxNode): number => Math.min(node.end, end) - Math.max(node.start, start);
  const inwards: SyntaxNode[] = [];
  for (let node: SyntaxNode | undefined = root; node !== undefined; ) {
    node = partsOf(node)
      .filter((part) => overlap(part) > 0)
      .sort((a, b) => overlap(b) - overlap(a))[0];
    if (node) inwards.push(node);
  }
  const functions = inwards.filter((node) => isKind(node, 'function'));
  const isShort = ({ line, endLine }: SyntaxNode): boolean => endLine - line < LONGEST_OUTER_FUNCTION;
  const member = inwards.findLast(({ parent }) => /_body$|^declaration_list$/.test(parent?.type ?? ''));
  return functions.find(isShort) ?? functions.at(-1) ?? member ?? inwards[0];
}
