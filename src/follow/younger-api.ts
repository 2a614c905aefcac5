import { isTelling } from '../syntax/tokens.js';
import { namesDeclaredBy, type Unit, unitsOf } from '../syntax/units.js';
import { within } from './align.js';
import type { Code } from './code.js';
import type { Edit, Patch } from './patch.js';
import { type Port, type PortOptions, portOf } from './port.js';
import { isInside } from './test-code.js';

const MAX_DECLARATIONS = 60;

/** The edits by which a commit declares and exports `names`, and what those declarations need. It alters no older code. */
export function additionsFor({ edits, addedFiles }: Patch, names: ReadonlySet<string>): Edit[] {
  const added = edits.filter((edit) => edit.kind === 'added');
  const wanted = new Set(names);
  const chosen = new Set<(typeof added)[number]>();
  for (let before = -1; before !== chosen.size; ) {
    before = chosen.size;
    for (const edit of added) {
      const { file, owner, kind, tokens } = edit.after;
      const comesAlong = [...chosen].some(
        ({ after }) => after === owner || (after.file === file && addedFiles.has(file.path)),
      );
      const isWanted = kind !== 'import' && namesDeclaredBy(edit.after).some((name) => wanted.has(name));
      if (!comesAlong && !isWanted) continue;
      chosen.add(edit);
      if (kind !== 'import') for (const { text } of tokens) wanted.add(text);
    }
    if (chosen.size > MAX_DECLARATIONS) return [];
  }
  const declared = new Set([...chosen].map(({ after }) => after.name));
  const isExport = (edit: Edit): boolean => {
    if (edit.kind === 'added') {
      const { name, kind, tokens } = edit.after;
      return (
        (name === '' || kind === 'import') && tokens.some(({ text }) => declared.has(text) && names.has(text))
      );
    }
    if (
      edit.kind !== 'changed' ||
      edit.after.kind === 'function' ||
      edit.gap.before.end > edit.gap.before.start
    )
      return false;
    const words = within(edit.after.tokens, edit.gap.after).filter(isTelling);
    return words.length > 0 && words.every(({ text }) => declared.has(text.replace(/['"]/g, '')));
  };
  return [...new Set([...chosen, ...edits.filter(isExport)])];
}

/** Ports a later change to an older commit. Undefined if that would bring the repaired code, and so the bug, along. */
export async function portWithout(
  repaired: readonly Unit[],
  patch: Patch,
  code: Code,
  options: PortOptions = {},
): Promise<Port | undefined> {
  const port = await portOf(patch, code, options);
  const written = port.inserted.flatMap(({ file, node }) =>
    unitsOf(file).filter((unit) => isInside(unit.node, node)),
  );
  const isRepaired = (unit: Unit): boolean =>
    repaired.some(({ file, start }) => file.path === unit.file.path && start === unit.start);
  return written.some(isRepaired) ? undefined : port;
}
