import { isCaught } from '../mutation/figures.js';
import { type Baseline, type MutantOutcome, outcomeIn, overallOutcome } from '../mutation/outcome.js';
import type { Subject } from '../mutation/subject.js';
import type { Prober } from '../probe/request.js';
import { resultIn, type Target, type TestRun } from '../probe/test-run.js';

export type DetectingTest = Target & { passesNeeded?: number };

const NOT_CODE = '\n)]} this is not code (\n';

/** Tests of one suite that pass at the fix, used to detect faults that are put into it. */
export class Detector {
  /** For each file that the tests load. */
  private readonly baselines = new Map<string, Baseline>();

  constructor(
    private readonly fix: string,
    private readonly probe: Prober,
    private readonly runAtFix: TestRun,
    readonly tests: readonly DetectingTest[],
  ) {}

  /** Breaks the file's syntax to see whether the tests load it at all. If not, every mutant of it would survive. */
  async reaches({ path, text, file }: Subject): Promise<boolean> {
    const baseline = {
      isForgiven: this.runAtFix.stages.some(({ forgiven }) => forgiven),
      blursBuilds: false,
    };
    // A file with no grammar may be a shell script, which can exit before its last line is read.
    const outcomes = await this.run(path, file ? text + NOT_CODE : NOT_CODE + text, baseline);
    const outcome = overallOutcome([...outcomes.values()]);
    if (outcome.status === 'survived') return false;
    this.baselines.set(path, { ...baseline, blursBuilds: isCaught(outcome) });
    return true;
  }

  /** Each test's outcome on a mutated file. Empty for a file that the tests do not load. */
  async detect(path: string, text: string): Promise<Map<DetectingTest, MutantOutcome>> {
    const baseline = this.baselines.get(path);
    return baseline ? this.run(path, text, baseline) : new Map();
  }

  private async run(
    path: string,
    text: string,
    baseline: Baseline,
  ): Promise<Map<DetectingTest, MutantOutcome>> {
    const { tests } = this;
    const outcomeOf = (test: DetectingTest, done: readonly TestRun[]): MutantOutcome =>
      overallOutcome(
        done.map((run) =>
          outcomeIn({ result: resultIn(run, test), stages: run.stages, bug: test.bug }, baseline),
        ),
      );
    const { runs } = await this.probe({
      commit: this.fix,
      purpose: 'mutant',
      targets: tests,
      overlay: { tests: {}, sources: { [path]: text } },
      // A test that shows its bug only some of the time needs as many tries here.
      runs: Math.max(...tests.map(({ passesNeeded = 1 }) => passesNeeded)),
      until: (done) => tests.every((test) => outcomeOf(test, done).status !== 'survived'),
    });
    return new Map(tests.map((test) => [test, outcomeOf(test, runs)]));
  }
}
