import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { lineWithin } from '../../follow/test-code.js';
import type { Overlay } from '../../model/overlay.js';
import { escapeRegExp } from '../../model/text.js';
import { resultIn } from '../../probe/test-run.js';
import { isClear, type Judgement, signatureIn, type TestResult } from '../../verdict/judge.js';
import type { Signature } from '../../verdict/signature.js';
import { type Adjustment, overlayOf } from '../bisect/adjustment.js';
import { sidesOf } from '../bisect/search-space.js';
import { type Investigation, testCodeIn } from './investigation.js';
import type { Obstacle, Proposal, Proposer } from './proposals/obstacle.js';

/** How the test ends at the parent with some proposals applied. */
interface Attempt {
  proposals: Proposal[];
  overlay: Overlay;
  judgement: Judgement;
  signature: Signature | undefined;
  recipeIndex: number | undefined;
  /** How the test fails at the base with the proposals that are valid there. */
  atBase: Signature | undefined;
}

const MAX_ADJUSTMENTS = 24;
const MAX_RUNS = 12;

/** Adjusts a test, one proposal on top of another, until it gives an answer at the parent of a commit that shows the bug. */
export class Crossing {
  private attempt: Attempt | undefined;
  private readonly tried: Overlay[] = [];
  /** How the test failed at the base with each rewrite that was tried. */
  private readonly triedSignatures = new Set<Signature>();

  constructor(
    private readonly investigation: Investigation,
    private readonly parent: string,
    private readonly commit: string,
  ) {}

  /** Resolves with whether the test was adjusted. Proposals that only got it further are kept for the next call. */
  async tryAll(proposers: readonly Proposer[]): Promise<boolean> {
    const { test } = this.investigation;
    if (test.adjustments.length >= MAX_ADJUSTMENTS) return false;
    for (const propose of proposers) {
      const last = await this.lastAttempt();
      const obstacle = await this.obstacleAfter(last);
      const proposal = obstacle && (await propose(obstacle));
      const next = proposal && (await this.attemptWith(last, proposal));
      if (!next) continue;
      if (isClear(next.judgement)) {
        // Added code may stop building in older commits, so the test does without it where it can.
        const plainer = await this.withoutAddedCode(next);
        if (plainer && isClear(plainer.judgement) && (await this.counts(plainer))) return this.adopt(plainer);
        if (await this.counts(next)) return this.adopt(next);
      } else if (proposal.trust === 'certain' || isProgress(last.judgement, next.judgement)) {
        this.attempt = next;
        if (await this.tryAll(proposers)) return true;
        break;
      }
    }
    return false;
  }

  /** Another failure at the parent is the same bug in other words, if the fix cures it there. */
  async learnSymptom(): Promise<boolean> {
    const { test, fix } = this.investigation;
    const attempt = await this.lastAttempt();
    const { judgement, signature, overlay, recipeIndex } = attempt;
    if (
      !test.bug ||
      !signature ||
      judgement.outcome !== 'fail-differently' ||
      judgement.lacksApi ||
      judgement.isOverruled
    )
      return false;
    const { result, isWholePass } = await fix.tryAt(this.parent, { overlay, recipeIndex });
    if (result !== 'cured' || (!isWholePass && signature.testLine !== test.bug.signature.testLine))
      return false;
    this.addSignature(signature);
    return this.adopt(attempt);
  }

  /** Whether the proposals that were kept include a former name, which may have been misread. */
  get hasRespelled(): boolean {
    return this.attempt?.proposals.some(({ trust }) => trust === 'certain') ?? false;
  }

  /** How a rewritten test failed is no sign of the bug once that rewrite is dropped. */
  giveUp(): false {
    this.dropTriedSignatures();
    return false;
  }

  /** A later proposal may have removed the need for code that an earlier one added. */
  private async withoutAddedCode(attempt: Attempt): Promise<Attempt | undefined> {
    const kept = attempt.proposals.filter(({ trust }) => trust !== 'if-bug-shows');
    const last = kept.at(-1);
    const isOfUse = last && kept.length < attempt.proposals.length && last === attempt.proposals.at(-1);
    return isOfUse ? this.attemptWith({ ...attempt, proposals: kept.slice(0, -1) }, last) : undefined;
  }

  private async lastAttempt(): Promise<Attempt> {
    const { session, test } = this.investigation;
    if (this.attempt) return this.attempt;
    return {
      proposals: [],
      overlay: await session.overlayAt(test, this.parent),
      judgement: test.judgementAt(this.parent) as Judgement,
      signature: signatureIn(test.resultsAt(this.parent).at(-1) as TestResult),
      recipeIndex: undefined,
      atBase: undefined,
    };
  }

  private async obstacleAfter({
    proposals,
    overlay,
    judgement,
    signature,
  }: Attempt): Promise<Obstacle | undefined> {
    const { investigation, parent, commit } = this;
    const { outcome, lacksApi, stage, message = '' } = judgement;
    const own = await testCodeIn(investigation, overlay);
    const isOwnFault =
      isCommitsOwnFault(judgement) && (stage !== 'source-build' || Object.keys(overlay.sources).length === 0);
    // Proposals that undo each other need no new runs.
    const isSpent = this.tried.length >= MAX_RUNS || proposals.length >= MAX_RUNS;
    if (!own || isOwnFault || isSpent) return undefined;
    const step = await investigation.code.step(parent, commit);
    const stoppedAt =
      lineWithin(own.node, signature) ?? signature?.testLine ?? lineIn(message, own.file.path);
    const failure = outcome === 'fail-differently' && !lacksApi ? signature : undefined;
    const appliesTo = sidesOf(investigation.session.space, commit).isBefore;
    return { investigation, parent, commit, step, appliesTo, overlay, own, message, stoppedAt, failure };
  }

  private async attemptWith(last: Attempt, proposal: Proposal): Promise<Attempt | undefined> {
    const { session, test } = this.investigation;
    const proposals = [...last.proposals, proposal];
    const adjustments = [...test.adjustmentsAt(this.parent), ...proposals];
    const { overlay } = await overlayOf(adjustments, this.parent);
    if (isDeepStrictEqual(overlay, last.overlay)) return undefined;
    if (!this.tried.some((other) => isDeepStrictEqual(other, overlay))) this.tried.push(overlay);
    const controlled = proposal.needsControls ? await this.runControls(adjustments) : last.atBase;
    if (proposal.needsControls && !controlled) return undefined;
    const atBase = overlay.movesLines ? withoutLines(controlled ?? test.bug?.signature) : controlled;
    // The fallbacks and the judgement need to know this failure before the parent is run.
    if (atBase) {
      this.addSignature(atBase);
      this.triedSignatures.add(atBase);
    }
    const { run, recipeIndex, ...judgement } = await session.experiment(test, {
      commit: this.parent,
      purpose: 'drift',
      overlay,
    });
    return {
      proposals,
      overlay,
      judgement,
      signature: signatureIn(resultIn(run, test)),
      recipeIndex,
      atBase,
    };
  }

  /** How the rewritten test fails at the base. Undefined unless it does, and passes at the fix. */
  private async runControls(adjustments: readonly Adjustment[]): Promise<Signature | undefined> {
    const { session, test } = this.investigation;
    const { overlay } = await overlayOf(
      adjustments.filter(({ needsControls }) => needsControls),
      test.start,
    );
    if (!test.fix || Object.keys(overlay.tests).length === 0) return undefined;
    const { outcome, lacksApi, run } = await session.experiment(test, {
      commit: test.start,
      purpose: 'patch',
      overlay,
    });
    if (!outcome.startsWith('fail') || lacksApi) return undefined;
    const atFix = await session.experiment(test, { commit: test.fix, purpose: 'patch', overlay });
    return atFix.outcome === 'pass' ? signatureIn(resultIn(run, test)) : undefined;
  }

  private async counts({ proposals, judgement, overlay, recipeIndex }: Attempt): Promise<boolean> {
    const { test, fix } = this.investigation;
    const needs = (trust: Proposal['trust']): boolean =>
      proposals.some((proposal) => proposal.trust === trust);
    if (judgement.outcome === 'fail')
      return (
        !needs('if-cured') || (await fix.tryAt(this.parent, { overlay, recipeIndex })).result === 'cured'
      );
    // Only the parent's own code makes a pass there mean something.
    const passedAlready = test.resultsAt(this.parent).some(({ status }) => status === 'passed');
    if (needs('if-cured') || needs('if-bug-shows')) return false;
    return !needs('if-controlled') || (!passedAlready && (await this.stillShowsBug(proposals)));
  }

  /** What was left out of the test may be what made it fail at the commit. */
  private async stillShowsBug(proposals: readonly Proposal[]): Promise<boolean> {
    const { commit } = this;
    const { session, test } = this.investigation;
    const reductions = proposals.filter(({ trust }) => trust === 'if-controlled');
    const { overlay } = await overlayOf([...test.adjustmentsAt(commit), ...reductions], commit);
    return (await session.experiment(test, { commit, purpose: 'drift', overlay })).outcome === 'fail';
  }

  private addSignature(signature: Signature): void {
    const { bug } = this.investigation.test;
    if (bug) bug.otherSignatures = [...(bug.otherSignatures ?? []), signature];
  }

  private dropTriedSignatures(kept?: Signature): void {
    const { bug } = this.investigation.test;
    if (bug?.otherSignatures)
      bug.otherSignatures = bug.otherSignatures.filter(
        (one) => one === kept || !this.triedSignatures.has(one),
      );
  }

  private async adopt({ proposals, atBase }: Attempt): Promise<boolean> {
    const { session, test } = this.investigation;
    this.dropTriedSignatures(atBase);
    test.emptyPasses = test.emptyPasses.filter(({ appliesTo }) => !appliesTo(this.parent));
    const isShared = proposals.every(({ trust }) => trust === 'certain');
    await session.adjust(test, [...test.adjustments, ...proposals], isShared);
    return true;
  }
}

/** No change to the test helps a commit whose own code cannot be installed or built. */
export function isCommitsOwnFault(judgement: Judgement | undefined): boolean {
  return (
    judgement?.stage === 'fixup' || judgement?.stage === 'install' || judgement?.stage === 'source-build'
  );
}

function withoutLines(signature: Signature | undefined): Signature | undefined {
  if (!signature) return undefined;
  const { testLine, callLines, ...anywhere } = signature;
  return anywhere;
}

function isProgress(before: Judgement, after: Judgement): boolean {
  const stopsBuilding =
    after.outcome === 'untestable' &&
    (before.outcome !== 'untestable' || before.stage !== after.stage) &&
    !after.lacksApi;
  return after.message !== before.message && !stopsBuilding;
}

/** The line that a compiler's message gives for a file. */
function lineIn(message: string, path: string): number | undefined {
  const [, line] = new RegExp(`${escapeRegExp(posix.basename(path))}:(\\d+)`).exec(message) ?? [];
  return line === undefined ? undefined : Number(line);
}
