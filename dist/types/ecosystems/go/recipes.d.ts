import type { TestForm } from '../compiled/forms.js';
import { type Recipe, type Snapshot } from '../ecosystem.js';
import type { TestPackage } from './test-package.js';
/** `slices`: false takes the package's test files whole, for tests that reach their code in unseen ways. */
export declare function goRecipe(suite: TestPackage, form: TestForm, snapshot: Snapshot, slices: boolean): Promise<Recipe>;
