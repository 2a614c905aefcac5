import { type SourceFile, type SyntaxNode } from '../../transplant/syntax/node.js';
import type { Declaration, SliceRules } from '../../transplant/syntax/slice.js';
export interface ScriptDeclaration extends Declaration {
    /** Set for a test or suite whose title is written out. */
    title?: string;
}
export declare const scriptRules: SliceRules<ScriptDeclaration>;
export declare function testsIn(file: SourceFile): ScriptDeclaration[];
export declare function isAssertion(node: SyntaxNode): boolean;
