import type { SourceFile } from '../../transplant/syntax/node.js';
import type { FailureStage, Project, Recipe } from '../ecosystem.js';
/** One version of the fix's tests. It is the same in every snapshot. */
export interface TestForm {
    form: string;
    helpsWith: FailureStage[];
    alterations: string[];
    sources: readonly SourceFile[];
}
/** A test file without the checks and table rows that it had at the base. */
export type Narrowing = (atFix: SourceFile, atBase: SourceFile) => string;
/** The tests as they are, then with only the code that the fix added. */
export declare function testForms(project: Project, sources: readonly SourceFile[], narrow: Narrowing): Promise<TestForm[]>;
/** Undefined for a file that the change adds or leaves alone. */
export declare function sourceAtBase(project: Project, path: string): Promise<SourceFile | undefined>;
export declare function withFirst(recipes: readonly Recipe[], firstVariant: string | undefined): Recipe[];
