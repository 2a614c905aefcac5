import type { Probe } from '../model/result.js';
import { type Baseline, type Fate, fateIn, isCaught, overallFate } from '../mutation/fate.js';
import type { Subject } from '../mutation/subject.js';
import type { Case } from './case.js';
import { probeOf } from './probe-log.js';
import type { Prober } from './prober.js';
import { type Round, sightingIn, type Target } from './round.js';
import type { FixRun } from './run-at-fix.js';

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
    private readonly theCase: Case,
    { prober, round }: FixRun,
    readonly tests: readonly DetectingTest[],
  ) {
    this.prober = prober;
    this.isForgiven = round.stages.some(({ forgiven }) => forgiven);
  }

  /** Spoils the file to see whether the tests load it at all. If not, every mutant of it would survive. */
  async reaches({ path, text, file }: Subject): Promise<boolean> {
    const baseline = { isForgiven: this.isForgiven, blursBuilds: false };
    // A script may exit before its last line, while other languages must start as they do.
    const fates = await this.run(path, file ? text + NOT_CODE : NOT_CODE + text, baseline);
    const fate = overallFate([...fates.values()]);
    if (fate.status === 'survived') return false;
    this.baselines.set(path, { ...baseline, blursBuilds: isCaught(fate) });
    return true;
  }

  /** What each test makes of a mutated file. Nothing, for a file that the tests do not load. */
  async detect(path: string, text: string): Promise<Map<DetectingTest, Fate>> {
    const baseline = this.baselines.get(path);
    return baseline ? this.run(path, text, baseline) : new Map();
  }

  private async run(path: string, text: string, baseline: Baseline): Promise<Map<DetectingTest, Fate>> {
    const { tests: targets, prober } = this;
    const { change } = this.theCase;
    const fateOf = (test: DetectingTest, rounds: readonly Round[]): Fate =>
      overallFate(
        rounds.map((round) =>
          fateIn({ sighting: sightingIn(round, test), stages: round.stages, bug: test.bug }, baseline),
        ),
      );
    const request = { commit: change.fix, purpose: 'mutant', targets } as const;
    const { rounds } = await prober.probe({
      ...request,
      form: prober.form,
      mutant: { path, text },
      // A test that shows its bug only some of the time needs as many tries here.
      runs: Math.max(...targets.map(({ passesNeeded = 1 }) => passesNeeded)),
      until: (done) => targets.every((test) => fateOf(test, done).status !== 'survived'),
    });
    this.probes.push(...rounds.map((round) => probeOf({ ...request, round }, change)));
    return new Map(targets.map((test) => [test, fateOf(test, rounds)]));
  }
}
