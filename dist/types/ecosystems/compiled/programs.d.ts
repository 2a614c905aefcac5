import type { FileReport } from '../../model/test-run.js';
import { type CommandOverrides, type Recipe, type RunRequest } from '../ecosystem.js';
/** Stands for the test program's path in a command. */
export declare const PROGRAM = "<test program>";
/** Tests that are built without the others, and the test files as they are for that. */
export interface Group {
    tests: string[];
    files: Record<string, string>;
}
/** How a compiled language's tests become a program, and how that is run. */
export interface ProgramPlan {
    root: string;
    cwd: string;
    env: Record<string, string>;
    /** Prints its errors as "path:line:column: text", with the path relative to `cwd`. */
    compile: string[];
    /** An error in any other file is the commit's own. */
    testFiles: string[];
    /** Built one by one when the tests do not compile together, so that one test's needs do not stop the rest. */
    apart: Group[];
    /** The group that a selected test belongs to. */
    testOf(selector: readonly string[]): string;
    run(request: RunRequest): string[];
    read(output: string, request: RunRequest): FileReport;
}
/**
 * Source and tests are compiled in one step. An error in the source stops the snapshot there; one in a test
 * is kept for the run to report, as the API that the test misses.
 */
export declare function programSteps(plan: ProgramPlan, overrides: CommandOverrides): Pick<Recipe, 'outerFiles' | 'build' | 'buildOutputs' | 'testBuild' | 'run'>;
/** Each test alone, the edited ones first, and those beyond a handful as one group. None for a single test. */
export declare function groupsOf(tests: readonly string[], isEdited: (test: string) => boolean): string[][];
