import { type Filler } from './edit.js';
import { type SourceFile, type SyntaxNode } from './node.js';
/**
 * A piece of a file that may be left out: a function, a field, a test, an import, one name in an import.
 * Declarations may nest. An inner one that stays keeps the outer one, but not the other way round.
 * Code that is in no declaration always stays.
 */
export interface Declaration {
    node: SyntaxNode;
    /** Siblings that stay or go with it, such as Rust's attributes. */
    attached?: readonly SyntaxNode[];
    /** It stays when code that stays mentions any of these. */
    names: readonly string[];
    /** And only once all of these are mentioned too, as the type that a method belongs to. */
    needs?: readonly string[];
    /** It stays whenever what holds it stays: set-up hooks, constructors, wildcard imports. */
    isImplicit?: boolean;
    /** Only its own file can mention it, as with an import. */
    isFileLocal?: boolean;
}
/** What an ecosystem says about its language. `D` may add whatever `isSelected` wants to know. */
export interface SliceRules<D extends Declaration = Declaration> {
    declarations(file: SourceFile): D[];
    /** The names that one node mentions, its children aside. By default, an identifier's text. */
    mentions?(node: SyntaxNode): readonly string[];
    filler?: Filler;
}
export declare function mentionedIdentifier(node: SyntaxNode): string[];
/** Keeps the selected declarations and what they reach by name, and blanks out the rest. Lines keep their numbers. */
export declare function sliceFile<D extends Declaration>(file: SourceFile, rules: SliceRules<D>, isSelected: (declaration: D) => boolean): string;
/** The same for files that see each other's names. Gives the new text by path. */
export declare function sliceFiles<D extends Declaration>(files: readonly SourceFile[], rules: SliceRules<D>, isSelected: (declaration: D, file: SourceFile) => boolean): Map<string, string>;
/** What a slice leaves out of each file. */
export declare function unreachedDeclarations<D extends Declaration>(files: readonly SourceFile[], rules: SliceRules<D>, isSelected: (declaration: D, file: SourceFile) => boolean): Map<SourceFile, D[]>;
export declare function nodesOf(declaration: Declaration): SyntaxNode[];
