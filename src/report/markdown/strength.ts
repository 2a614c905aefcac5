import type { Strength } from '../../model/strength.js';
import { EQUIVALENCE_CAVEAT, placeOf, strengthParts } from '../strength-text.js';
import type { Detail } from './fit.js';
import { block, bullets, code, folded, paragraphs, prose, table } from './text.js';

export function strengthFold(strength: Strength, detail: Detail): string {
  const { title, survivors, figures, modelUse } = strengthParts(strength);
  const shown = survivors.slice(0, detail.items);
  const body = paragraphs(
    'Small faults were put into the fixed lines, one at a time. The score does not affect the verdict.',
    survivors.length > 0 && `These slip through. ${EQUIVALENCE_CAVEAT}`,
    ...shown.map((mutant) =>
      paragraphs(code(placeOf(mutant), 200), block(mutant.diff, detail.lineLength, 'diff')),
    ),
    survivors.length > shown.length && `The result JSON has ${survivors.length - shown.length} more.`,
    table(figures.headings, figures.rows.slice(0, 3)),
    ...modelUse.map((sentence) => prose(sentence, detail.lineLength)),
    bullets(strength.notes, detail.items, (note) => prose(note, detail.lineLength)),
  );
  return folded(title, body);
}
