import type { Step } from '../../../follow/new-code.js';
import type { Patch } from '../../../follow/patch.js';
import type { TestCode } from '../../../follow/test-code.js';
import type { Overlay } from '../../../model/overlay.js';
import { firstLine, listSome, mentions } from '../../../model/text.js';
import { callsIn } from '../../../syntax/calls.js';
import { holdsLine } from '../../../syntax/node.js';
import { namesDeclaredBy } from '../../../syntax/units.js';
import type { Signature } from '../../../verdict/signature.js';
import type { Adjustment } from '../../bisect/adjustment.js';
import { namesBroughtBy } from '../api-changes.js';
import { type Investigation, namesAbsentAt, namesOfTest } from '../investigation.js';

/** A commit that shows the bug, and what stops the test at its parent. */
export interface Obstacle {
  investigation: Investigation;
  parent: string;
  commit: string;
  step: Step | undefined;
  appliesTo: Adjustment['appliesTo'];
  /** What the parent was last run with, the test as it stands in that, and how it ended. */
  overlay: Overlay;
  own: TestCode;
  message: string;
  /** The test's line at which it ended there, if that is known. */
  stoppedAt: number | undefined;
  /** Set when the test ran there and failed, and not for want of a name. */
  failure: Signature | undefined;
}

export interface Proposal extends Adjustment {
  /** `certain`: it changes only spelling. `if-cured`: it counts only where the bug shows and the fix cures it. */
  trust: 'certain' | 'if-controlled' | 'if-cured' | 'if-bug-shows';
}

/** An adjustment that counts only if the test still fails at the base with it, and passes at the fix. */
export function ifControlled(adjustment: Adjustment): Proposal {
  return { ...adjustment, needsControls: true, trust: 'if-controlled' };
}

/** Reads a way past the obstacle from the commit that made it. */
export type Proposer = (obstacle: Obstacle) => Promise<Proposal | undefined>;

/** The names that the test uses and the commit brought. If the error names some of them, only those. */
export async function missingNames({
  investigation,
  step,
  parent,
  overlay,
  own,
  message,
}: Obstacle): Promise<Set<string>> {
  if (!step) return new Set();
  const used = await namesOfTest(investigation, parent, overlay);
  const declared = namesNewIn(step.patch);
  const named = declared.filter((name) => mentions(message, name));
  // An error also names the class that lacks something, and that may have gained a constructor.
  const wholly = named.filter(
    (name) => !step.patch.before.some((unit) => unit.name === name && unit.kind === 'container'),
  );
  if (named.length > 0) return new Set(wholly.length > 0 ? wholly : named);
  const absent = await namesAbsentAt(investigation, parent, overlay, namesBroughtBy(step, used, own));
  return new Set([...absent, ...declared.filter((name) => used.has(name))]);
}

export function namesNewIn({ after, formerOf }: Patch): string[] {
  return after.filter((unit) => formerOf.get(unit)?.name !== unit.name).flatMap(namesDeclaredBy);
}

/** The functions that the test's file calls where it stopped, or that the error names. */
export function callsAtFault({ own, message, stoppedAt = 0, failure }: Obstacle): string[] {
  const calls = failure?.kind === 'assertion' ? [] : callsIn(own.file.root);
  return calls
    .filter(({ name, list }) => holdsLine(list, stoppedAt) || mentions(firstLine(message), name))
    .map(({ name }) => name);
}

export function quoted(names: readonly string[]): string {
  return listSome(names.map((name) => `\`${name}\``));
}
