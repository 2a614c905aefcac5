import { mentions } from '../model/text.js';
import { isTelling } from '../syntax/tokens.js';
import { within } from './align.js';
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
