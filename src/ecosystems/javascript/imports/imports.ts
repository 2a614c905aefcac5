import { type ParserPlugin, parse } from '@babel/parser';
import { LRUCache } from 'lru-cache';

export const SCRIPT_FILE = /(?<!\.d)\.[cm]?[jt]sx?$/;
export const TYPESCRIPT_FILE = /\.[cm]?tsx?$/;

const LARGEST_PARSED = 1024 * 1024;
const MAX_REMEMBERED = 4000;
const LOADERS = new Set([
  'require',
  'resolve',
  'requireActual',
  'importActual',
  'mock',
  'doMock',
  'proxyquire',
]);
// Matches an importing word that is followed by a string, or by a comment that may hide one.
const MAY_IMPORT = new RegExp(`\\b(?:import|from|${[...LOADERS].join('|')})\\b(?:[\\s()]*["'/]|\\s*<)`, 'g');
// Neighbouring snapshots share nearly all their files.
const remembered = new LRUCache<string, string[]>({ max: MAX_REMEMBERED });

interface SyntaxNode {
  type?: string;
  name?: string;
  value?: unknown;
  importKind?: string;
  exportKind?: string;
  source?: SyntaxNode | null;
  expression?: SyntaxNode;
  callee?: SyntaxNode;
  property?: SyntaxNode;
  object?: SyntaxNode;
  arguments?: SyntaxNode[];
}

/** The module specifiers that a script loads at run time. */
export function importsOf(path: string, text: string): string[] {
  if (text.length > LARGEST_PARSED) return [];
  const known = remembered.get(text);
  if (known) return known;
  const found = new Set<string>();
  const pending: unknown[] = [syntaxTreeOf(path, upToLastImport(text)) ?? syntaxTreeOf(path, text)];
  while (pending.length > 0) {
    const node = pending.pop();
    if (typeof node !== 'object' || node === null) continue;
    const specifier = specifierIn(node as SyntaxNode)?.value;
    if (typeof specifier === 'string') found.add(specifier);
    for (const key in node) {
      const child = (node as Record<string, unknown>)[key];
      if (typeof child === 'object' && key !== 'loc') pending.push(child);
    }
  }
  const specifiers = [...found].reverse();
  remembered.set(text, specifiers);
  return specifiers;
}

/** Imports are mostly at the top, so the rest is cut off. If the cut does not parse, the whole file is used. */
function upToLastImport(text: string): string {
  const last = [...text.matchAll(MAY_IMPORT)].at(-1);
  const end = last ? text.indexOf('\n', last.index + last[0].length) : 0;
  return end < 0 ? text : text.slice(0, end);
}

function syntaxTreeOf(path: string, text: string): unknown {
  const dialect: ParserPlugin[] = TYPESCRIPT_FILE.test(path) ? ['typescript'] : ['flow'];
  const plugins: ParserPlugin[] = [
    ...dialect,
    'decorators-legacy',
    ...(/ts$/.test(path) ? [] : (['jsx'] as const)),
  ];
  try {
    return parse(text, {
      sourceType: 'unambiguous',
      errorRecovery: true,
      attachComment: false,
      createImportExpressions: true,
      plugins,
    }).program;
  } catch {
    return undefined;
  }
}

function specifierIn(node: SyntaxNode): SyntaxNode | null | undefined {
  if (node.importKind === 'type' || node.exportKind === 'type') return undefined;
  if (node.type === 'TSExternalModuleReference') return node.expression;
  if (node.type !== 'CallExpression') return node.source;
  const name = node.callee?.name ?? node.callee?.property?.name ?? '';
  const isPathResolve = name === 'resolve' && node.callee?.object?.name !== 'require';
  return LOADERS.has(name) && !isPathResolve ? node.arguments?.[0] : undefined;
}
