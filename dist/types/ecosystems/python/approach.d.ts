import type { Toolchain } from '../../model/toolchain.js';
import type { Project } from '../ecosystem.js';
import type { Closure } from './closure.js';
import type { Layout } from './layout.js';
import type { Requirement } from './requirements.js';
/** What was decided at the fix, and holds for every snapshot. */
export interface Approach {
    project: Project;
    files: readonly string[];
    fix: Layout;
    closure: Closure;
    /** The modules that must come from the snapshot, if they are loaded at all. */
    ownModules: readonly string[];
    runner: 'pytest' | 'unittest';
    /** The runner and whatever else only the tests need. */
    tools: readonly Requirement[];
    /** `lean` has just what the tests import, `full` all that is declared, and `newest` is `lean` in today's versions. */
    toolset: 'lean' | 'full' | 'newest';
    python: Toolchain;
    pythons: readonly Toolchain[];
}
/** One way to run the tests. It is the recipe's form, so it must mean the same in every snapshot. */
export interface Variant {
    /** Such as "3.11". */
    python: string;
    /** `sliced` also follows what has moved, and `masked` also drops older assertions. */
    test: 'whole' | 'sliced' | 'masked';
    /** Whose pytest configuration and conftests are used. `fixtures` keeps only what a test can ask for by name. */
    config: 'fix' | 'own' | 'fixtures' | 'minimal';
    /** `recent` ignores the commit's lockfile and date, for the newest versions that the fix could have had. */
    dependencies: 'own' | 'recent';
    /** Runs the project's build backend, as an editable install does. */
    builds: boolean;
    restoresAliases: boolean;
}
