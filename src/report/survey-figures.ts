import type { Figures, Interval, Intervals } from '../model/survey.js';

export const FIGURE_NAMES = {
  sourceCompilability: 'Source compilability',
  testCompilability: 'Test compilability',
  testRunnability: 'Test runnability',
} as const;

/** A share just above 0 is "<1%" and one just below 1 is ">99%", so that 0% and 100% are exact. */
export function percent(share: number): string {
  const whole = Math.round(share * 100);
  if (whole === 0 && share > 0) return '<1%';
  return whole === 100 && share < 1 ? '>99%' : `${whole}%`;
}

/** Rounds outwards, so that the printed interval holds the real one. */
export function percentRange({ low, high }: Interval): string {
  const slack = 1e-9;
  return `${Math.floor(low * 100 + slack)}–${Math.ceil(high * 100 - slack)}%`;
}

export function counted(amount: number, noun: string, plural = `${noun}s`): string {
  const whole = Math.floor(amount);
  return `${whole.toLocaleString('en-US')} ${whole === 1 ? noun : plural}`;
}

/** The five metrics as name and value. `atLeast` marks a reach that more replays could extend. */
export function figureRows(figures: Figures, intervals?: Intervals, atLeast = false): [string, string][] {
  const reach = (figure: 'commits' | 'days', noun: string): string => {
    const open = intervals ? intervals[figure].high > intervals[figure].low : atLeast;
    const share = percent(figures[`${figure}Share`]);
    return `${open ? 'at least ' : ''}${counted(figures[figure], noun)} (${share} of the history)`;
  };
  const shares = Object.entries(FIGURE_NAMES).map(([key, name]): [string, string] => {
    const figure = key as keyof typeof FIGURE_NAMES;
    const range = intervals ? ` (95% interval ${percentRange(intervals[figure])})` : '';
    return [name, `${percent(figures[figure])}${range}`];
  });
  return [
    ['Reach in commits', reach('commits', 'commit')],
    ['Reach in days', reach('days', 'day')],
    ...shares,
  ];
}
