import { withTexts } from '../../follow/code.js';
import { counterpartIn } from '../../follow/counterpart.js';
import { syntaxPatchOf } from '../../follow/patch.js';
import { portOf } from '../../follow/port.js';
import { withLayer } from '../../model/overlay.js';
import type { Unit } from '../../syntax/units.js';
import type { Investigation } from './investigation.js';

/** Whether the test passes at a commit once these declarations of it are as the base has them. */
export async function passesWithLaterVersions(
  { session, test, code }: Investigation,
  commit: string,
  units: readonly Unit[],
): Promise<boolean> {
  const [then, now] = [code.at(commit), code.at(test.start)];
  const paths = new Set<string>();
  for (const unit of new Set(units)) {
    const later = await counterpartIn(now, unit);
    if (later) paths.add(unit.file.path).add(later.file.path);
  }
  const patch = await syntaxPatchOf(then, now, [...paths]);
  const isWanted = ({ file, start }: Unit): boolean =>
    units.some((unit) => unit.file.path === file.path && unit.start === start);
  const edits = patch.edits.filter((edit) => edit.kind === 'changed' && isWanted(edit.before));
  const below = await session.overlayAt(test, commit);
  const { texts } = await portOf(patch, withTexts(then, below.sources), { edits });
  if (Object.keys(texts).length === 0) return false;
  const overlay = withLayer(below, { sources: texts });
  return (await session.experiment(test, { commit, purpose: 'patch', overlay })).outcome === 'pass';
}
