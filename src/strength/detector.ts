import type { HuntContext } from '../context/context.js';
import type { FixRun } from '../hunt/select/list-tests.js';
import type { Probe } from '../model/result.js';
import {
  type Baseline,
  isCaught,
  type MutantOutcome,
  outcomeIn,
  overallOutcome,
} from '../mutation/outcome.js';
import type { Subject } from '../mutation/subject.js';
import { probeOf } from '../probe/log.js';
import type { Prober } from '../probe/prober.js';
import { resultIn, type Target, type TestRun } from '../probe/test-run.js';

export type DetectingTest = Target & { passesNeeded?: number };

const NOT_CODE = '\n)]} this is not code (\n';

/** Tests of one suite that pass at the fix, as a detector of faults put into it. */
export class Detector {
  readonly probes: Probe[] = [];
  private readonly prober: Prober;
  private readonly isForgiven: boolean;
  /** For each file that the tests load. */
  private readonly baselines = new Map<string, Baseline>();

  constructor(
    private readonly context: HuntContext,
    { prober, run }: FixRun,
    readonly tests: readonly DetectingTest[],
  ) {
    this.prober = prober;
    this.isForgiven = run.stages.some(({ forgiven }) => forgiven);
  }

  /** Spoils the file to see whether the tests load it at all. If not, every mutant of it would survive. */
  async reaches({ path, text, file }: Subject): Promise<boolean> {
    const baseline = { isForgiven: this.isForgiven, blursBuilds: false };
    // A script may exit before its last line, while other languages must start as they do.
    const outcomes = await this.run(path, file ? text + NOT_CODE : NOT_CODE + text, baseline);
    const outcome = overallOutcome([...outcomes.values()]);
    if (outcome.status === 'survived') return false;
    this.baselines.set(path, { ...baseline, blursBuilds: isCaught(outcome) });
    return true;
  }

  /** What each test makes of a mutated file. Nothing, for a file that the tests do not load. */
  async detect(path: string, text: string): Promise<Map<DetectingTest, MutantOutcome>> {
    const baseline = this.baselines.get(path);
    return baseline ? this.run(path, text, baseline) : new Map();
  }

  private async run(
    path: string,
    text: string,
    baseline: Baseline,
  ): Promise<Map<DetectingTest, MutantOutcome>> {
    const { tests: targets, prober } = this;
    const { change } = this.context;
    const outcomeOf = (test: DetectingTest, runs: readonly TestRun[]): MutantOutcome =>
      overallOutcome(
        runs.map((run) =>
          outcomeIn({ result: resultIn(run, test), stages: run.stages, bug: test.bug }, baseline),
        ),
      );
    const request = { commit: change.fix, purpose: 'mutant', targets } as const;
    const { runs } = await prober.probe({
      ...request,
      form: prober.form,
      mutant: { path, text },
      // A test that shows its bug only some of the time needs as many tries here.
      runs: Math.max(...targets.map(({ passesNeeded = 1 }) => passesNeeded)),
      until: (done) => targets.every((test) => outcomeOf(test, done).status !== 'survived'),
    });
    this.probes.push(...runs.map((run) => probeOf({ ...request, run }, change)));
    return new Map(targets.map((test) => [test, outcomeOf(test, runs)]));
  }
}
