import type { HuntContext } from '../context/context.js';
import type { FixRun } from '../hunt/select/list-tests.js';
import type { Probe } from '../model/result.js';
import { type MutantOutcome } from '../mutation/outcome.js';
import type { Subject } from '../mutation/subject.js';
import { type Target } from '../probe/test-run.js';
export type DetectingTest = Target & {
    passesNeeded?: number;
};
/** Tests of one suite that pass at the fix, as a detector of faults put into it. */
export declare class Detector {
    private readonly context;
    readonly tests: readonly DetectingTest[];
    readonly probes: Probe[];
    private readonly prober;
    private readonly isForgiven;
    /** For each file that the tests load. */
    private readonly baselines;
    constructor(context: HuntContext, { prober, run }: FixRun, tests: readonly DetectingTest[]);
    /** Spoils the file to see whether the tests load it at all. If not, every mutant of it would survive. */
    reaches({ path, text, file }: Subject): Promise<boolean>;
    /** What each test makes of a mutated file. Nothing, for a file that the tests do not load. */
    detect(path: string, text: string): Promise<Map<DetectingTest, MutantOutcome>>;
    private run;
}
