import { type SourceFile } from '../../transplant/syntax/node.js';
import { type Declaration, type SliceRules } from '../../transplant/syntax/slice.js';
import { type Item } from './items.js';
export interface RustDeclaration extends Declaration {
    /** For a test function, or a macro call that may make tests: the inline modules around it. */
    test?: {
        modules: string[];
        item: Item;
    };
}
export interface SliceContext {
    /** The modules between the crate's root and the tested file. */
    chain: readonly string[];
    library: string;
    /** A trait is used without being named, so its import stays, but only if the commit has it. */
    isTrait(name: string): boolean;
}
export declare function rustSliceRules(files: readonly SourceFile[], context: SliceContext): SliceRules<RustDeclaration>;
/** The declarations that make the test of this name. */
export declare function makersOf(test: string, declarations: readonly RustDeclaration[]): RustDeclaration[];
