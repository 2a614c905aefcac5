import type { Strength } from '../../model/strength.js';
import {
  EQUIVALENCE_CAVEAT,
  generatorTable,
  modelSentence,
  placeOf,
  scoreOf,
  withStatus,
} from '../strength-text.js';
import { type Content, diffBlock, html, list, table } from './markup.js';

export function strengthPart(strength: Strength): Content {
  const survivors = withStatus(strength, 'survived');
  const { title, headings, rows } = generatorTable(strength.generators);
  return html`<p class="title">Test strength: ${scoreOf(strength)}</p>
${survivors.length > 0 && html`<p>These faults slip through. ${EQUIVALENCE_CAVEAT}</p>`}
${survivors.map((mutant) => html`<code>${placeOf(mutant)}</code>${diffBlock(mutant.diff)}`)}
${table(title, headings, rows)}
${list('Notes on the mutants', [...(strength.model ? [modelSentence(strength.model)] : []), ...strength.notes])}`;
}
