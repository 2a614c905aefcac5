import type { Strength } from '../../model/strength.js';
import {
  EQUIVALENCE_CAVEAT,
  generatorTable,
  modelSentence,
  placeOf,
  scoreOf,
  withStatus,
} from '../strength-text.js';
import type { Detail } from './fit.js';
import { block, bullets, code, folded, paragraphs, prose, table } from './text.js';

export function strengthFold(strength: Strength, detail: Detail): string {
  const survivors = withStatus(strength, 'survived');
  const shown = survivors.slice(0, detail.items);
  const { headings, rows } = generatorTable(strength.generators.slice(0, 3));
  const body = paragraphs(
    'Small faults were put into the fixed lines, one at a time. The score does not affect the verdict.',
    survivors.length > 0 && `These slip through. ${EQUIVALENCE_CAVEAT}`,
    ...shown.map((mutant) =>
      paragraphs(code(placeOf(mutant), 200), block(mutant.diff, detail.lineLength, 'diff')),
    ),
    survivors.length > shown.length && `The result JSON has ${survivors.length - shown.length} more.`,
    table(headings, rows),
    strength.model && prose(modelSentence(strength.model), detail.lineLength),
    bullets(strength.notes, detail.items, (note) => prose(note, detail.lineLength)),
  );
  return folded(`Test strength: ${scoreOf(strength)}`, body);
}
