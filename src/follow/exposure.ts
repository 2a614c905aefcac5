import { posix } from 'node:path';
import { groupBy } from '../model/collections.js';
import type { Texts } from '../model/overlay.js';
import { mentions } from '../model/text.js';
import { applyEdits } from '../syntax/edit.js';
import { isTelling } from '../syntax/tokens.js';
import { within } from './align.js';
import { type Code, unitsIn } from './code.js';
import type { Edit, Patch } from './patch.js';

const VISIBILITY = /^(?:export|public|protected|private|pub|crate)$/;

/** The edits by which a commit only lets a test see older declarations, of which an error names one. */
export function exposuresIn({ edits }: Patch, error: string): Edit[] {
  return edits.filter((edit) => {
    if (edit.kind !== 'changed') return false;
    const { before, after, gap } = edit;
    const [lost, gained] = [within(before.tokens, gap.before), within(after.tokens, gap.after)].map(
      (tokens) => tokens.filter(isTelling).map(({ text }) => text.replace(/['"]/g, '')),
    ) as [string[], string[]];
    if ([...lost, ...gained].every((word) => VISIBILITY.test(word)))
      return gained.length + lost.length > 0 && after.name !== '' && mentions(error, after.name);
    const isList = after.kind === 'import' || /^(?:__all__|exports|)$/.test(after.name);
    return isList && lost.length === 0 && gained.some((word) => /^\w+$/.test(word) && mentions(error, word));
  });
}

/** The files of the classes that a compiler's refusal names, with those of `names` in them open to any code. */
export async function withWiderAccess(code: Code, error: string, names: ReadonlySet<string>): Promise<Texts> {
  const texts: Record<string, string> = {};
  for (const name of [...names].filter((one) => /^[A-Z$]/.test(one) && mentions(error, one))) {
    const homes = (await code.filesHolding(name)).filter((path) => posix.parse(path).name === name);
    for (const [file, units] of groupBy(await unitsIn(code, homes), (unit) => unit.file)) {
      const used = units.filter((unit) => names.has(unit.name));
      texts[file.path] = applyEdits(
        file.text,
        used.flatMap(({ node }) => node.syntax.access?.widen(node) ?? []),
      );
    }
  }
  return texts;
}
