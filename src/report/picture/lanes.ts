import type { Box } from '../../model/impact.js';
import { parentsIn } from './labels.js';

/** For each lane, the position of the box that it leads down to. */
type Lanes = readonly (number | undefined)[];

/** One box of a picture that is drawn from the top down, as `git log --graph` does. */
export interface Row {
  box: Box;
  lane: number;
  above: Lanes;
  /** The lanes that end in this box, and those that start from it, apart from its own. */
  joins: number[];
  forks: number[];
  below: Lanes;
}

export function layOut(picture: readonly Box[]): Row[] {
  let above: Lanes = [];
  return picture.map((box, index) => {
    const lanes = [...above];
    const freeLane = (): number => (lanes.includes(undefined) ? lanes.indexOf(undefined) : lanes.length);
    const [lane = freeLane(), ...joins] = lanes.flatMap((target, at) => (target === index ? [at] : []));
    const [first, ...others] = parentsIn(picture, index);
    for (const join of joins) lanes[join] = undefined;
    lanes[lane] = first;
    const forks = others.map((parent) => {
      const fork = freeLane();
      lanes[fork] = parent;
      return fork;
    });
    const row = { box, lane, above, joins, forks, below: lanes };
    above = lanes;
    return row;
  });
}

export function widthOf(rows: readonly Row[]): number {
  return Math.max(1, ...rows.map(({ below }) => below.length));
}
