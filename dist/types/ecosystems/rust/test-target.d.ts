import { type TestForm } from '../compiled/forms.js';
import type { Project } from '../ecosystem.js';
import { type Place } from './layout.js';
import type { Crate } from './manifest.js';
/** One file's tests at the fix, with the rest of the test code that is compiled with them. */
export interface TestTarget {
    project: Project;
    crate: Crate;
    file: string;
    place: Place;
    /** Their sources hold test code alone: of a production file, only what is under `#[cfg(test)]`. */
    forms: TestForm[];
    /** The sources that are parts of production files. */
    inline: Set<string>;
    hasChangedTests: boolean;
    isEdited(test: string): boolean;
    /** The Cargo features that the edited tests are compiled under. */
    features: string[];
}
export declare function holdsTestCode(text: string | undefined): boolean;
export declare function readTestTarget(project: Project, crate: Crate, file: string): Promise<TestTarget>;
