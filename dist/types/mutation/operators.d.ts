import { type SyntaxNode } from '../transplant/syntax/node.js';
/** Gives the texts to put in a node's place. `language` is the file's extension. */
export type Operator = (node: SyntaxNode, language: string) => string[];
export declare const OPERATORS: Record<string, Operator>;
