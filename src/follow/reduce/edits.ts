import { groupBy } from '../../model/collections.js';
import type { Edit } from '../patch.js';

const MAX_TRIES = 12;

/** Leaves out whole declarations, and then single edits, for as long as the rest still `suffices`. */
export async function fewestEdits(
  edits: readonly Edit[],
  suffices: (fewer: readonly Edit[]) => Promise<boolean>,
): Promise<Edit[]> {
  const byDeclaration = [
    ...groupBy(edits, (edit) => (edit.kind === 'changed' ? edit.before : edit)).values(),
  ];
  const singles = byDeclaration.filter(({ length }) => length > 1).flat();
  // The declarations that change most are the hardest to port, so they go first.
  const groups = [...byDeclaration.sort((a, b) => b.length - a.length), ...singles.map((edit) => [edit])];
  let kept = [...edits];
  let tries = 0;
  for (const group of groups) {
    const rest = kept.filter((edit) => !group.includes(edit));
    if (rest.length === 0 || rest.length === kept.length || ++tries > MAX_TRIES) continue;
    if (await suffices(rest)) kept = rest;
  }
  return kept;
}
