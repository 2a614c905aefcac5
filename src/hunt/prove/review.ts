import { type Feature, featuresAskedBy, lacksFeature } from '../../follow/features.js';
import type { Frontier } from '../../search/frontier.js';
import { idOf, membersOf, type Node, parentsOf, withAncestors } from '../../search/graph.js';
import { Crossing, isCommitsOwnFault } from './carry-further.js';
import { missingFeatureAt } from './check-failure.js';
import { type Birth, checkNewCode } from './check-new-code.js';
import type { Investigation } from './investigation.js';
import { LAST_PROPOSERS, PROPOSERS, WITHOUT_RESPELLINGS } from './proposals/order.js';
import { formerNames } from './proposals/respellings.js';

const OTHER_FAULT =
  'the test fails in the same words, but because of another fault: the fix does not cure it.';

function wantOf(name: string): { lacksApi: boolean; message: string } {
  return { lacksApi: true, message: `the test fails in the same words, but for want of \`${name}\`.` };
}

/** Checks each oldest failure as the search finds it, and gets the test past the obstacles below it. */
export class Reviewer {
  /** Set once another fault is known to fail the test in the same words. */
  private triesFixEverywhere = false;
  /** Set once the fix is known to concern a feature that some failing commits do not have yet. */
  private feature: Feature | undefined;
  private readonly done = new Set<string>();

  constructor(private readonly investigation: Investigation) {}

  /** Resolves with whether anything changed that the search depends on. */
  async review({ failure, blocked, bounded }: Frontier): Promise<boolean> {
    const { session, test } = this.investigation;
    const { graph } = session.space;
    const commit = idOf(graph, failure);
    if (commit !== test.start && (await this.isOtherFailure(commit))) return true;
    for (const parent of parentsOf(graph, failure).filter((node) => blocked.includes(node))) {
      const id = idOf(graph, parent);
      if (await session.tryLastResorts(id)) return true;
      if (
        this.isFirstTime(commit, id, test.judgementAt(id)?.symptom) &&
        (await this.cross(id, commit, bounded))
      )
        return true;
    }
    return false;
  }

  /** Where the oldest failure's parents do not build, the test may meet an obstacle of its own below them. */
  async crossesBrokenCommits(failure: Node): Promise<boolean> {
    const { session, test } = this.investigation;
    const { graph } = session.space;
    const isBroken = (node: Node): boolean => isCommitsOwnFault(test.judgementAt(idOf(graph, node)));
    if (!parentsOf(graph, failure).every(isBroken)) return false;
    const newest = membersOf(withAncestors(graph, [failure])).findLast(
      (node) => node !== failure && test.judgementAt(idOf(graph, node)) && !isBroken(node),
    );
    if (newest === undefined) return false;
    const [older, commit] = [idOf(graph, newest), idOf(graph, failure)];
    return !test.isClearAt(older) && this.isFirstTime(commit, older) && this.cross(older, commit, true);
  }

  /** Overrules those of the failures that the whole fix leaves as they were. Resolves with whether there were any. */
  async findsOtherFault(failures: readonly Node[]): Promise<boolean> {
    const { session, fix } = this.investigation;
    for (const commit of failures.map((node) => idOf(session.space.graph, node))) {
      const { result, isComplete } = await fix.tryAt(commit);
      if (result !== 'same-failure' || !isComplete) continue;
      this.overrule(commit);
      return true;
    }
    return false;
  }

  /**
   * A fix that makes old code heed a younger feature would, in a commit without it, add that feature and mend nothing.
   * Resolves with whether the oldest failure is such a commit. From then on, none of them shows the bug.
   */
  async findsYoungerFeature(failure: Node): Promise<boolean> {
    const { session, fix } = this.investigation;
    const commit = idOf(session.space.graph, failure);
    const { repairs = [] } = (await fix.repaired()) ?? {};
    for (const feature of repairs.flatMap(featuresAskedBy)) {
      if (!(await this.overrulesForWantOf(feature, commit))) continue;
      this.feature = feature;
      return true;
    }
    return false;
  }

  /** From now on, a failure counts only where the fix cures it. */
  overrule(commit: string): void {
    this.triesFixEverywhere = true;
    this.investigation.test.otherFailures.set(commit, { message: OTHER_FAULT });
  }

  /** Whether this has not been looked at with the test as it is now. */
  isFirstTime(...subject: unknown[]): boolean {
    const key = JSON.stringify([
      subject,
      this.triesFixEverywhere,
      this.investigation.test.adjustments.map(({ note }) => note),
    ]);
    return this.done.size < this.done.add(key).size;
  }

  private async isOtherFailure(commit: string): Promise<boolean> {
    const { test, fix } = this.investigation;
    if (this.feature && (await this.overrulesForWantOf(this.feature, commit))) return true;
    if (!this.isFirstTime(commit) && !this.triesFixEverywhere) return false;
    const missing = await missingFeatureAt(this.investigation, commit);
    if (!missing && !this.triesFixEverywhere) return false;
    const { result } = await fix.tryAt(commit);
    if (result === 'cured') return false;
    test.otherFailures.set(commit, missing ? wantOf(missing) : { message: OTHER_FAULT });
    return true;
  }

  private async overrulesForWantOf(feature: Feature, commit: string): Promise<boolean> {
    const { test, code } = this.investigation;
    const isAbsent = commit !== test.start && (await lacksFeature(code.at(commit), feature));
    if (isAbsent) test.otherFailures.set(commit, wantOf(feature.word));
    return isAbsent;
  }

  private async cross(parent: string, commit: string, isBounded: boolean): Promise<boolean> {
    const { test } = this.investigation;
    const crossing = new Crossing(this.investigation, parent, commit);
    if (await crossing.tryAll([formerNames])) return true;
    if (!test.fix || test.passesNeeded > 1) return false;
    const birth: Birth | undefined = isBounded ? undefined : await checkNewCode(this.investigation, commit);
    if (birth?.isProved) {
      // Below a parent that merely does not build, the search may yet find a pass.
      const { outcome, lacksApi, stage } = test.judgementAt(parent) ?? {};
      if (outcome === 'untestable' && !lacksApi && stage !== 'test-build') return false;
      test.origins.add(commit);
      return true;
    }
    const hasCrossed =
      (await crossing.tryAll(PROPOSERS)) ||
      (await crossing.learnSymptom()) ||
      (await crossing.tryAll(LAST_PROPOSERS)) ||
      crossing.giveUp();
    if (hasCrossed || !crossing.hasRespelled) return hasCrossed;
    const afresh = new Crossing(this.investigation, parent, commit);
    return (await afresh.tryAll(WITHOUT_RESPELLINGS)) || afresh.giveUp();
  }
}
