import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Language, Parser } from 'web-tree-sitter';
import { getOrCompute } from '../model/collections.js';
import type { Syntax } from './node.js';

const RUNTIME = 'web-tree-sitter/web-tree-sitter.wasm';

let runtime: Promise<void> | undefined;
const parsers = new Map<string, Promise<Parser>>();

export function grammarOf(path: string, syntax: Syntax | undefined): string | undefined {
  return Object.entries(syntax?.grammars ?? {}).find(([, files]) => files.test(path))?.[0];
}

/** Each grammar is loaded once, when it is first needed. */
export function loadParser(grammar: string): Promise<Parser> {
  return getOrCompute(parsers, grammar, async () => {
    runtime ??= Parser.init({ locateFile: () => locate(RUNTIME) });
    await runtime;
    return new Parser().setLanguage(await Language.load(locate(grammar)));
  });
}

/** In its package when this module runs from source, and beside the bundle otherwise. */
function locate(wasm: string): string {
  return import.meta.url.endsWith('.ts')
    ? createRequire(import.meta.url).resolve(wasm)
    : fileURLToPath(new URL(`./grammars/${posix.basename(wasm)}`, import.meta.url));
}
