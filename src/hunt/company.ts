import { judge } from '../verdict/judge.js';
import type { ProbeRequest } from './probe-request.js';
import { type Round, sightingIn, type Target } from './round.js';
import { symptomsIn } from './setbacks.js';
import { Turns } from './turns.js';

const DISTURBED = 'A run gave another result alone than beside others, so the tests then ran one at a time.';

/** Runs tests side by side where a disturbance would be noticed, and one at a time once it has been. */
export class Company {
  private readonly turns = new Turns();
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
  async run(request: ProbeRequest, index: number, run: () => Promise<Round>): Promise<Round> {
    const { targets } = request;
    if (!mayHaveCompany(request, index)) return this.remember(await this.turns.alone(run), targets);
    const { result, hadCompany } = await this.turns.beside(run);
    if (!hadCompany) return this.remember(result, targets);
    if (!targets.some((target) => this.isSurprise(result, target))) return { ...result, hadCompany };

    const alone = this.remember(await this.turns.alone(run), targets);
    if (symptomsIn([alone], targets) !== symptomsIn([result], targets)) this.noteDisturbance();
    return { ...alone, stages: [...result.stages, ...alone.stages] };
  }

  private remember(round: Round, targets: readonly Target[]): Round {
    for (const target of targets) this.symptomsSeenAlone.add(symptomsIn([round], [target]));
    return round;
  }

  private isSurprise(round: Round, target: Target): boolean {
    const { outcome, lacksApi, symptom } = judge(sightingIn(round, target), target.bug);
    return outcome !== 'pass' && outcome !== 'fail' && !lacksApi && !this.symptomsSeenAlone.has(symptom);
  }
}

/** The bug is learnt from a lone run, and the last run of a confirmation is one. */
function mayHaveCompany({ purpose, targets, runs = 1 }: ProbeRequest, index: number): boolean {
  if (targets.length === 0 || targets.some(({ bug }) => !bug)) return false;
  return purpose === 'control' || purpose === 'search' || (purpose === 'confirm' && index < runs - 1);
}
