import type { SliceRules } from '../../transplant/syntax/slice.js';
import { type TestForm } from '../compiled/forms.js';
import type { Project } from '../ecosystem.js';
import { type GoModule } from './packages.js';
import { type OwnPackage } from './slice-rules.js';
/** One package's tests at the fix. */
export interface TestPackage {
    project: Project;
    module: GoModule;
    folder: string;
    /** The folders of the test-only packages that its tests import. They travel too. */
    helpers: string[];
    /** The production files of the packages that its tests import, and its own. */
    tested: string[];
    forms: TestForm[];
    /** The tests in each file of the suite. */
    tests: Map<string, string[]>;
    edited: Set<string>;
    tags: string[];
    ownPackage: OwnPackage;
    /** One for all forms and snapshots, so that each file is analysed once. */
    sliceRules: SliceRules;
}
export declare function readTestPackage(project: Project, folder: string, files: readonly string[]): Promise<TestPackage>;
