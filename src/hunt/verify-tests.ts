import type { Case } from './case.js';
import { beginControls, runControls } from './controls.js';
import type { ProbeRecord } from './probe-log.js';
import { type FixRun, runAtFix, type SuitePlan } from './run-at-fix.js';
import { expectedTrails, type Selection, selectTests } from './select-tests.js';
import type { Trail } from './trail.js';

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
  const isOutdated = atFix.round.isOutdated === true;
  const headStart = beginControls(theCase, atFix.prober, expectedTrails(theCase, atFix));
  let trails: Trail[];
  try {
    const selection = await selectTests(theCase, suite, atFix, headStart.trails);
    trails = selection.trails;
    if (trails.length > 0 || !isOutdated) onSelected(selection);
    await runControls(theCase, atFix.prober, selection, headStart);
  } finally {
    await headStart.atFix?.cancel();
  }
  const allPass = trails.every((trail) => trail.judgementAt(theCase.change.fix)?.outcome === 'pass');
  if (!isOutdated || (trails.length > 0 && allPass)) return atFix;

  suite.results.startOver();
  for (const [place, runs] of records.entries()) records[place] = runs.filter(({ round }) => !round.isCached);
  return verifyTests(theCase, suite, records, onSelected);
}
