import type { Box } from '../../model/impact.js';
import type { HuntResult } from '../../model/result.js';
import { shorten } from '../../model/text.js';
import { labelOf, wasRun } from '../picture/labels.js';
import { layOut, widthOf } from '../picture/lanes.js';
import { type Content, html } from './markup.js';

const ROW = 30;
const LANE = 22;
const CHARACTER = 8.5;
const LONGEST_SUBJECT = 56;

export function graphOf(picture: readonly Box[], { commitInfo }: HuntResult): Content {
  if (picture.length === 0) return false;
  const rows = layOut(picture);
  const x = (lane: number): number => LANE / 2 + lane * LANE;
  const widest = (part: 0 | 1): number =>
    CHARACTER * (2 + Math.max(...picture.map((box) => labelOf(box)[part].length)));
  const nameAt = x(widthOf(rows));
  const stateAt = nameAt + widest(0);
  const subjectAt = stateAt + widest(1);
  const drawn = rows.map(({ box, lane, above, below, joins, forks }, index) => {
    const [top, middle, bottom] = [index * ROW, (index + 0.5) * ROW, (index + 1) * ROW];
    const incoming = above.flatMap((target, at) =>
      target === undefined ? [] : `M${x(at)} ${top}L${x(joins.includes(at) ? lane : at)} ${middle}`,
    );
    const outgoing = below.flatMap((target, at) =>
      target === undefined ? [] : `M${x(forks.includes(at) ? lane : at)} ${middle}L${x(at)} ${bottom}`,
    );
    const [name, state] = labelOf(box);
    const subject = box.commits === 1 ? shorten(commitInfo[box.commit]?.subject ?? '', LONGEST_SUBJECT) : '';
    return html`<path d="${[...incoming, ...outgoing].join('')}"/>
<circle class="${box.outcome} ${!wasRun(box) && 'inferred'}" cx="${x(lane)}" cy="${middle}" r="${box.role === 'culprit' ? 9 : 6}"/>
<text x="${nameAt}" y="${middle + 5}">${name}</text><text class="${box.outcome}" x="${stateAt}" y="${middle + 5}">${state}</text>
<text class="soft" x="${subjectAt}" y="${middle + 5}">${subject}</text>`;
  });
  const description = picture.map((box) => labelOf(box).join(': ')).join('; ');
  return html`<p class="title">History, newest first. A filled circle was run.</p><div class="wide">
<svg role="img" aria-label="${description}" width="${subjectAt + CHARACTER * LONGEST_SUBJECT}" height="${rows.length * ROW}">${drawn}</svg></div>`;
}
