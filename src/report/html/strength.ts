import type { Strength } from '../../model/strength.js';
import { EQUIVALENCE_CAVEAT, placeOf, strengthParts } from '../strength-text.js';
import { type Content, diffBlock, html, list, table } from './markup.js';

export function strengthPart(strength: Strength): Content {
  const { title, survivors, figures, modelUse } = strengthParts(strength);
  return html`<p class="title">${title}</p>
${survivors.length > 0 && html`<p>These faults slip through. ${EQUIVALENCE_CAVEAT}</p>`}
${survivors.map((mutant) => html`<code>${placeOf(mutant)}</code>${diffBlock(mutant.diff)}`)}
${table(figures.title, figures.headings, figures.rows)}
${list('Notes on the mutants', [...modelUse, ...strength.notes])}`;
}
