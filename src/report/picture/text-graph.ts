import type { Box } from '../../model/impact.js';
import { labelOf, wasRun } from './labels.js';
import { layOut, type Row, widthOf } from './lanes.js';

/** The picture in lines of text. A filled circle was run. */
export function textGraph(picture: readonly Box[]): string[] {
  const rows = layOut(picture);
  const lanes = [...Array(widthOf(rows)).keys()];
  const nameWidth = Math.max(...picture.map((box) => labelOf(box)[0].length));
  return rows.flatMap((row) => {
    const { box, lane, above, below, joins, forks } = row;
    const [name, state] = labelOf(box);
    const passesBy = (at: number): boolean => above[at] !== undefined && !joins.includes(at);
    const marks = lanes.map((at) => (at === lane ? (wasRun(box) ? '●' : '○') : passesBy(at) ? '│' : ' '));
    return [
      ...(joins.length > 0 ? [bend(lanes, row, joins, above, '╰╯┴')] : []),
      `${marks.join(' ')}  ${name.padEnd(nameWidth)}  ${state}`,
      ...(forks.length > 0 ? [bend(lanes, row, forks, below, '╭╮┬')] : []),
    ];
  });
}

/** Draws the line that joins lanes. `corners` has its characters for the left end, the right end and between. */
function bend(lanes: number[], { lane }: Row, others: number[], busy: Row['above'], corners: string): string {
  const [left, right] = [Math.min(lane, ...others), Math.max(lane, ...others)];
  const cells = lanes.map((at) => {
    const place = at === left ? 0 : at === right ? 1 : 2;
    const isInside = at > left && at < right;
    const idle = busy[at] === undefined ? (isInside ? '─' : ' ') : '│';
    const mark = at === lane ? '├┤┼'.charAt(place) : others.includes(at) ? corners.charAt(place) : idle;
    return mark + (at >= left && at < right ? '─' : ' ');
  });
  return cells.join('').trimEnd();
}
