import type { SourceFile } from './node.js';
/** The language is chosen by the extension. Rejects when `hasGrammar(path)` is false. */
export declare function parseSource(path: string, text: string): Promise<SourceFile>;
