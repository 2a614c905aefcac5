import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Language, Parser } from 'web-tree-sitter';

const RUNTIME = 'web-tree-sitter/web-tree-sitter.wasm';
// scripts/bundle.mjs copies the wasm files of these packages.
const GRAMMARS: readonly [extensions: RegExp, wasm: string][] = [
  [/\.(?:[cm]?js|jsx)$/, 'tree-sitter-javascript/tree-sitter-javascript.wasm'],
  [/\.[cm]?ts$/, 'tree-sitter-typescript/tree-sitter-typescript.wasm'],
  [/\.tsx$/, 'tree-sitter-typescript/tree-sitter-tsx.wasm'],
  [/\.py$/, 'tree-sitter-python/tree-sitter-python.wasm'],
  [/\.java$/, 'tree-sitter-java/tree-sitter-java.wasm'],
  [/\.go$/, 'tree-sitter-go/tree-sitter-go.wasm'],
  [/\.rs$/, 'tree-sitter-rust/tree-sitter-rust.wasm'],
];

let runtime: Promise<void> | undefined;
const parsers = new Map<string, Promise<Parser>>();

export function hasGrammar(path: string): boolean {
  return grammarOf(path) !== undefined;
}

/** Each grammar is loaded when it is first needed, and once. */
export function parserFor(path: string): Promise<Parser> {
  const wasm = grammarOf(path);
  if (wasm === undefined) throw new Error(`There is no grammar for ${path}`);
  const parser = parsers.get(wasm) ?? load(wasm);
  parsers.set(wasm, parser);
  return parser;
}

function grammarOf(path: string): string | undefined {
  return GRAMMARS.find(([extensions]) => extensions.test(path))?.[1];
}

async function load(wasm: string): Promise<Parser> {
  runtime ??= Parser.init({ locateFile: () => locate(RUNTIME) });
  await runtime;
  return new Parser().setLanguage(await Language.load(locate(wasm)));
}

/** In its package when this module runs from source, and beside the bundle otherwise. */
function locate(wasm: string): string {
  return import.meta.url.endsWith('.ts')
    ? createRequire(import.meta.url).resolve(wasm)
    : fileURLToPath(new URL(`./grammars/${posix.basename(wasm)}`, import.meta.url));
}
