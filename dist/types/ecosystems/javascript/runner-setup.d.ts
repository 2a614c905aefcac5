import type { Tree } from '../../model/tree.js';
import { type Closure } from './closure.js';
import { type Layout, type Package } from './packages.js';
import { type Runner } from './runners/runner.js';
/** How one commit runs a test file. */
export interface RunnerSetup {
    runner: Runner;
    /** The package from which the runner is started. */
    home: Package;
    flags: string[];
    env: Record<string, string>;
    configFiles: string[];
    /** The runner's section of the home package's manifest. */
    manifestConfig: unknown;
    /** The command, where a script has one. */
    commandText: string;
}
/** The runner that the test file imports, if it imports one. */
export declare function importedRunner(tree: Tree, file: string, closure: Closure): Runner | undefined;
/** The runner that the scripts start or, failing that, the manifest lists. */
export declare function declaredRunner({ tested, root }: Layout, file: string): Runner | undefined;
export declare function setupOf(runner: Runner, tree: Tree, layout: Layout, file: string): RunnerSetup;
/** The files that the flags and the configuration name, such as set-up scripts. */
export declare function filesNamedBy(setup: RunnerSetup, tree: Tree): string[];
