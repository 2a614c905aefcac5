import { Parser } from 'web-tree-sitter';
export declare function hasGrammar(path: string): boolean;
/** Each grammar is loaded when it is first needed, and once. */
export declare function parserFor(path: string): Promise<Parser>;
