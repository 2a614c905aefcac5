/** A node of a syntax tree. It is plain data, so nothing has to be freed. The types are tree-sitter's. */
export interface SyntaxNode {
    readonly type: string;
    /** Its role in its parent, such as "name" or "body". */
    readonly field: string | undefined;
    /** False for punctuation and keywords. */
    readonly isNamed: boolean;
    readonly text: string;
    /** Offsets in the file's text. */
    readonly start: number;
    readonly end: number;
    /** Counted from 1. */
    readonly line: number;
    readonly endLine: number;
    readonly parent: SyntaxNode | undefined;
    /** Punctuation and comments included. */
    readonly children: readonly SyntaxNode[];
}
export interface SourceFile {
    readonly path: string;
    readonly text: string;
    readonly root: SyntaxNode;
    /** The parser recovers, so the tree is still of use away from the error. */
    readonly hasErrors: boolean;
}
export declare function fieldOf(node: SyntaxNode | undefined, field: string): SyntaxNode | undefined;
export declare function isComment(node: SyntaxNode): boolean;
/** The children that are neither punctuation nor comments. */
export declare function partsOf(node: SyntaxNode | undefined): SyntaxNode[];
/** The node and all below it in source order; with `types`, only those of these types. */
export declare function descendantsOf(node: SyntaxNode, ...types: string[]): SyntaxNode[];
/** Nearest first. */
export declare function ancestorsOf(node: SyntaxNode): SyntaxNode[];
/** Names of variables, types, fields and packages, in every grammar. Never text in a string or comment. */
export declare function isIdentifier(node: SyntaxNode): boolean;
/** Equal for code that differs only in layout and comments. */
export declare function fingerprintOf(node: SyntaxNode): string;
