import type { VariantId } from '../../model/recipe.js';
import { judgeIn, resultIn, type TestRun } from '../../probe/test-run.js';
import { signatureIn } from '../../verdict/judge.js';
import type { RegressionTest } from '../select/select-tests.js';
import { type Controls, runAtControls } from './controls.js';

/** Tells whether another variant may count: it, too, must pass at the fix and fail at the base. Each is run once. */
export function variantVerifier(controls: Controls): (variant: VariantId) => Promise<boolean> {
  const verdicts = new Map<VariantId, Promise<boolean>>();
  return (variant) => {
    const verdict = verdicts.get(variant) ?? verify(controls, variant);
    verdicts.set(variant, verdict);
    return verdict;
  };
}

async function verify(controls: Controls, variant: VariantId): Promise<boolean> {
  const runs = await runAtControls(controls, 1, variant);
  const runAt = (commit: string): TestRun => runs.get(commit)?.[0] as TestRun;
  const holds = (test: RegressionTest): boolean => {
    const { outcome, lacksApi } = judgeIn(runAt(test.start), test);
    if (test.fix === undefined) return outcome === 'fail';
    // A cut-down test may fail with another message. If the fix cures that failure, it is still the bug.
    const showsBug = outcome === 'fail' || (outcome === 'fail-differently' && !lacksApi);
    return showsBug && resultIn(runAt(test.fix), test).status === 'passed';
  };
  if (!controls.tests.every(holds)) return false;
  for (const test of controls.tests) {
    const signature = signatureIn(resultIn(runAt(test.start), test));
    if (test.bug && signature) test.bug.otherSignatures = [...(test.bug.otherSignatures ?? []), signature];
  }
  return true;
}
