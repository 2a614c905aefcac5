import type { Case } from './case.js';
import { runControls } from './controls.js';
import type { ProbeRecord } from './probe-log.js';
import { type FixRun, runAtFix, type SuitePlan } from './run-at-fix.js';
import { type Selection, selectTests } from './select-tests.js';

/**
 * Selects a suite's regression tests and runs their controls. The list of tests may be an earlier push's,
 * but only as long as every selected test then passes at this one.
 */
export async function verifyTests(
  theCase: Case,
  suite: SuitePlan,
  records: ProbeRecord[][],
  onSelected: (selection: Selection) => void,
): Promise<FixRun> {
  const atFix = await runAtFix(theCase, suite, records);
  const selection = await selectTests(theCase, suite, atFix);
  const { trails } = selection;
  const isOutdated = atFix.round.isOutdated === true;
  if (trails.length > 0 || !isOutdated) onSelected(selection);
  await runControls(theCase, atFix.prober, selection);
  const allPass = trails.every((trail) => trail.judgementAt(theCase.change.fix)?.outcome === 'pass');
  if (!isOutdated || (trails.length > 0 && allPass)) return atFix;

  suite.results.startOver();
  for (const [place, runs] of records.entries()) records[place] = runs.filter(({ round }) => !round.isCached);
  return verifyTests(theCase, suite, records, onSelected);
}
