import { type SourceFile, type SyntaxNode } from '../../transplant/syntax/node.js';
/** An item of a module, with the attributes, comments and semicolon that the grammar puts beside it. */
export interface Item {
    node: SyntaxNode;
    attached: SyntaxNode[];
    attributes: string;
    name: string;
}
export declare const TEST_ATTRIBUTE: RegExp;
export declare const TEST_ONLY: RegExp;
export declare function itemsOf(container: SyntaxNode | undefined): Item[];
export declare function isTestFunction({ node, attributes }: Item): boolean;
/** No build but the tests' has it, so it is not production code. */
export declare function isTestOnly(item: Item): boolean;
export declare function isModuleFile({ node }: Item): boolean;
export declare function isMacroCall({ node }: Item): boolean;
/** The parts of a `use` that each bring in one name, or with a glob, any. */
export declare function importedBy(use: SyntaxNode): {
    node: SyntaxNode;
    name: string;
}[];
export declare function namesOf({ node, name }: Item): string[];
/** The file with these items alone, on their own lines. */
export declare function onlyItems(file: SourceFile, items: readonly Item[]): string;
