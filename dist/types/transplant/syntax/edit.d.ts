import { type SourceFile, type SyntaxNode } from './node.js';
/** Puts `text` in place of a range. `{ ...node, text }` is one. */
export interface TextEdit {
    start: number;
    end: number;
    text: string;
}
/** What stands in for a removed node where the language needs something, such as Python's `pass`. */
export type Filler = (removed: SyntaxNode) => string;
/** Where edits overlap, the one that starts first wins, and then the longer. */
export declare function applyEdits(text: string, edits: readonly TextEdit[]): string;
/** The file without these nodes and their commas. Every other line keeps its number. */
export declare function blankNodes(file: SourceFile, nodes: readonly SyntaxNode[], filler?: Filler): string;
