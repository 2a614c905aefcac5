import { type SyntaxNode } from '../../transplant/syntax/node.js';
/** The variables and parameters that a function declares before `node` and that it can see. */
export declare function localsAt(node: SyntaxNode): Set<string>;
export declare function namesIn(node: SyntaxNode): string[];
/** The parts of an import, var, const or type declaration, with or without parentheses. */
export declare function specsOf(declaration: SyntaxNode): SyntaxNode[];
export declare function receiverOf(method: SyntaxNode): string | undefined;
