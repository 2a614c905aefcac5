import type { BaselineContext } from '../../context/stage-contexts.js';
import type { VariantId } from '../../model/recipe.js';
import type { SuiteProbers } from '../../probe/prober.js';
import type { ProbeRequest, Prober, RunSettings } from '../../probe/request.js';
import { judgeIn, type Target, type TestRun } from '../../probe/test-run.js';
import { settle } from '../../verdict/repeats.js';
import type { RegressionTest, Selection } from '../select/select-tests.js';
import { type ControlRuns, type Controls, type HeadStart, runControls } from './controls.js';
import { variantVerifier } from './verify-variant.js';

export async function verifySuite(
  context: BaselineContext,
  selection: Selection,
  headStart: HeadStart,
): Promise<VerifiedSuite> {
  const { controls, runs } = await runControls(context, selection, headStart);
  return new VerifiedSuite(controls, runs, selection.listing.run);
}

// Only the type is exported, so the controls are the only way to get one.
export type { VerifiedSuite };

/**
 * Tests that have been through their controls. The later stages can run tests only through its `probe`, which
 * reports no result from a variant that has not been through the controls too.
 */
class VerifiedSuite {
  readonly tests: readonly Readonly<RegressionTest>[];
  /** The variant that ran the tests at the fix. */
  readonly variant: VariantId | undefined;
  /** The tests behave only when the rest of their files runs too. */
  readonly needsNeighbours: boolean;
  readonly probe: Prober;
  /** What the probes share, without the means to make a prober that would accept any variant. */
  readonly probers: Omit<SuiteProbers, 'proberWith' | 'isCached'>;
  readonly isCached: (request: ProbeRequest) => Promise<boolean>;
  private readonly fix: string;

  constructor(
    controls: Controls,
    private readonly controlRuns: ControlRuns,
    readonly listingRun: TestRun,
  ) {
    const settings: RunSettings = { ...controls.settings, accepts: (variant) => isVerified(variant) };
    this.tests = controls.tests;
    this.variant = settings.variant;
    this.needsNeighbours = !settings.filtered;
    this.probe = controls.probers.proberWith(settings);
    this.probers = controls.probers;
    this.isCached = (request) => controls.probers.isCached(request, settings);
    this.fix = controls.context.change.fix;
    // A test that does not pass at the fix anyway says nothing about a variant.
    const sound = controls.tests.filter((test) => !test.fix || this.passesAtFix(test));
    const isVerified = variantVerifier({
      ...controls,
      settings,
      tests: sound.length > 0 ? sound : controls.tests,
    });
  }

  /** The list of tests may come from an earlier push, but only as long as every selected test passes at this one. */
  get needsNewListing(): boolean {
    const allPass = this.tests.length > 0 && this.tests.every((test) => this.passesAtFix(test));
    return this.listingRun.isOutdated === true && !allPass;
  }

  controlRunsAt(commit: string): readonly TestRun[] {
    return this.controlRuns.get(commit) ?? [];
  }

  passesAtFix(test: Target): boolean {
    const outcomes = this.controlRunsAt(this.fix).map((run) => judgeIn(run, test).outcome);
    const settlement = outcomes.length > 0 ? settle(outcomes, 1) : undefined;
    return settlement?.state === 'settled' && settlement.outcome === 'pass';
  }
}
