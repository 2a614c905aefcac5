import type { HuntContext } from '../context/context.js';
import type { ProbeRecord } from '../probe/log.js';
import { beginControls, runControls } from './baseline/controls.js';
import type { TestHistory } from './bisect/test-history.js';
import { type FixRun, runAtFix, type SuitePlan } from './select/list-tests.js';
import { expectedTrails, type Selection, selectTests } from './select/select-tests.js';

/**
 * Selects a suite's regression tests and runs their controls. The list of tests may be an earlier push's,
 * but only as long as every selected test then passes at this one.
 */
export async function verifyTests(
  context: HuntContext,
  suite: SuitePlan,
  records: ProbeRecord[][],
  onSelected: (selection: Selection) => void,
): Promise<FixRun> {
  const atFix = await runAtFix(context, suite, records);
  const isOutdated = atFix.run.isOutdated === true;
  const headStart = beginControls(context, atFix.prober, expectedTrails(context, atFix));
  let tests: TestHistory[];
  try {
    const selection = await selectTests(context, suite, atFix, headStart.tests);
    tests = selection.tests;
    if (tests.length > 0 || !isOutdated) onSelected(selection);
    await runControls(context, atFix.prober, selection, headStart);
  } finally {
    await headStart.atFix?.cancel();
  }
  const allPass = tests.every((test) => test.judgementAt(context.change.fix)?.outcome === 'pass');
  if (!isOutdated || (tests.length > 0 && allPass)) return atFix;

  suite.results.startOver();
  for (const [place, runs] of records.entries()) records[place] = runs.filter(({ run }) => !run.isCached);
  return verifyTests(context, suite, records, onSelected);
}
