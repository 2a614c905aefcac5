import type { FailureStage, Snapshot } from '../ecosystem.js';
import type { ClassIndex } from './classes.js';
import type { AtFix } from './recipes.js';
import { type Relocated } from './relocate.js';
/** The tests as one recipe would have them. */
export interface TestForm extends Relocated {
    name: string;
    helpsWith: FailureStage[];
}
/** The most faithful first. */
export declare function testFormsOf(fix: AtFix, snapshot: Snapshot, here: ClassIndex): Promise<[TestForm, ...TestForm[]]>;
