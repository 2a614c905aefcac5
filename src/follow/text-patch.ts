import { applyPatch, structuredPatch } from 'diff';

const MAX_CHANGED_LINES = 2000;

/** A line that the patch removes must always match, so another fault on that line is never overwritten. */
export function patchedText(text: string, before: string, after: string): string | undefined {
  const compareLine = (_number: number, line: string | undefined, _sign: string, wanted: string): boolean =>
    line?.trim() === wanted.trim();
  for (const context of [3, 1, 0]) {
    const patch = structuredPatch('', '', before, after, '', '', {
      context,
      maxEditLength: MAX_CHANGED_LINES,
    });
    const isAnchored = context > 0 || patch?.hunks.every(({ oldLines }) => oldLines > 0);
    const patched = patch && isAnchored ? applyPatch(text, patch, { compareLine }) : false;
    if (patched !== false) return patched;
  }
  return undefined;
}
