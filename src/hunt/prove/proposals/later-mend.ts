import { withTexts } from '../../../follow/code.js';
import { portWithout } from '../../../follow/younger-api.js';
import { shortId } from '../../../verdict/findings.js';
import type { Signature } from '../../../verdict/signature.js';
import { repairedUnitsAt } from '../check-new-code.js';
import { missingNames, type Obstacle, type Proposer } from './obstacle.js';

// A larger change is a feature or a rewrite, whatever else it mends.
const MAX_EDITS = 40;

/** A commit may only have mended a second fault, which hides this bug. Older commits then get its change. */
export const withLaterMend: Proposer = async (obstacle) => {
  const { investigation, step, commit, appliesTo } = obstacle;
  if (!step || step.patch.edits.length > MAX_EDITS || !(await isBugBehindFailure(obstacle))) return undefined;
  const repaired = await repairedUnitsAt(investigation, commit);
  return {
    note: `Gave older commits the change of ${shortId(commit)}, without which the test fails for a second reason too.`,
    appliesTo,
    trust: 'if-cured',
    async layerFor(older, { sources }) {
      const port = await portWithout(repaired, step.patch, withTexts(investigation.code.at(older), sources));
      return { sources: port?.texts ?? {}, footprint: `[${[...(port?.states.values() ?? [])]}]` };
    },
  };
};

/**
 * Whether the repaired code already spoils the test at the parent: the fix changes the values that the test sees
 * there. If it changes nothing, the commit may be what made that code wrong.
 */
async function isBugBehindFailure(obstacle: Obstacle): Promise<boolean> {
  const { investigation, parent, commit, overlay, failure } = obstacle;
  const { test, fix } = investigation;
  if (!failure || failure.kind === 'runtime' || test.bug?.textVaries) return false;
  if ((await missingNames(obstacle)).size > 0 || (await fix.findsFaultWith(parent, commit))) return false;
  const { result, signature } = await fix.tryAt(parent, { overlay });
  return result === 'other-failure' && signature !== undefined && hasOtherValues(failure, signature);
}

/** Another class of error would say that the port broke something. */
function hasOtherValues(before: Signature, after: Signature): boolean {
  const classOf = ({ kind, text }: Signature): string =>
    kind === 'assertion' ? kind : text.replace(/:.*/s, '');
  return (
    classOf(before) === classOf(after) && before.testLine === after.testLine && before.text !== after.text
  );
}
