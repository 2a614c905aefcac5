import { judge } from '../verdict/judge.js';
import { symptomsIn } from './fallbacks.js';
import { ReadWriteLock } from './read-write-lock.js';
import type { ProbeRequest } from './request.js';
import { resultIn, type Target, type TestRun } from './test-run.js';

const DISTURBED = 'A run gave another result alone than beside others, so the tests then ran one at a time.';

/** Runs tests side by side where a disturbance would be noticed, and one at a time once it has been. */
export class IsolationPolicy {
  private readonly turns = new ReadWriteLock();
  private readonly symptomsSeenAlone = new Set<string>();

  constructor(private readonly notes: string[]) {}

  /** For an exit code, which cannot tell a port in use from the bug. */
  forbid(): void {
    this.turns.allowsCompany = false;
  }

  noteDisturbance(): void {
    if (this.turns.allowsCompany && !this.notes.includes(DISTURBED)) this.notes.push(DISTURBED);
    this.forbid();
  }

  /** Makes the request's run number `index`. A surprise in company is only believed once it recurs alone. */
  async run(request: ProbeRequest, index: number, run: () => Promise<TestRun>): Promise<TestRun> {
    const { targets } = request;
    if (!mayHaveCompany(request, index)) return this.remember(await this.turns.alone(run), targets);
    const { result, ranBesideOthers } = await this.turns.beside(run);
    if (!ranBesideOthers) return this.remember(result, targets);
    if (!targets.some((target) => this.isSurprise(result, target))) return { ...result, ranBesideOthers };

    const alone = this.remember(await this.turns.alone(run), targets);
    if (symptomsIn([alone], targets) !== symptomsIn([result], targets)) this.noteDisturbance();
    return { ...alone, stages: [...result.stages, ...alone.stages] };
  }

  private remember(run: TestRun, targets: readonly Target[]): TestRun {
    for (const target of targets) this.symptomsSeenAlone.add(symptomsIn([run], [target]));
    return run;
  }

  private isSurprise(run: TestRun, target: Target): boolean {
    const { outcome, lacksApi, symptom } = judge(resultIn(run, target), target.bug);
    return outcome !== 'pass' && outcome !== 'fail' && !lacksApi && !this.symptomsSeenAlone.has(symptom);
  }
}

/** The bug is learnt from a lone run, and the last run of a confirmation is one. */
function mayHaveCompany({ purpose, targets, runs = 1 }: ProbeRequest, index: number): boolean {
  if (targets.length === 0 || targets.some(({ bug }) => !bug)) return false;
  return purpose === 'control' || purpose === 'search' || (purpose === 'confirm' && index < runs - 1);
}
