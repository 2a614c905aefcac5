import { makeBadge } from 'badge-maker';
import { UsageError } from '../model/errors.js';
import { SURVEY_FILE, type Survey } from '../model/survey.js';
import { counted, percent, percentRange } from './survey-figures.js';

export const BADGE_FILE = 'badge.svg';
export const ENDPOINT_FILE = 'endpoint.json';

const LABEL = 'transplantability';

// A low share is not red: in Maes-Bermejo et al., tests ran in 22% of ancestors on average (median 12%).
const COLORS: readonly [number, string][] = [
  [0.75, 'brightgreen'],
  [0.5, 'green'],
  [0.25, 'yellowgreen'],
  [0.1, 'yellow'],
];

/** File name to content: the SVG, the same badge as a Shields endpoint, and the data behind them. */
export function badgeFiles(survey: Survey): Record<string, string> {
  if (survey.shard) {
    throw new UsageError('A badge cannot be made from one shard.', 'Join the shards with `firstfail merge`.');
  }
  const badge = { label: LABEL, ...messageOf(survey) };
  return {
    [BADGE_FILE]: `${makeBadge(badge)}\n`,
    [ENDPOINT_FILE]: `${JSON.stringify({ schemaVersion: 1, ...badge }, null, 2)}\n`,
    [SURVEY_FILE]: `${JSON.stringify(survey, null, 2)}\n`,
  };
}

/** The line for a README, given the address or relative path of the folder that holds the files. */
export function badgeMarkdown(folder: string): string {
  const address = folder.replace(/\/$/, '').replace(/[\s()<>]/g, (character) => escapeInLink(character));
  return `[![${LABEL}](${address}/${BADGE_FILE})](${address}/${SURVEY_FILE})`;
}

function escapeInLink(character: string): string {
  return { '(': '%28', ')': '%29' }[character] ?? encodeURIComponent(character);
}

function messageOf({ overall }: Survey): { message: string; color: string } {
  if (!overall) return { message: 'no tests measured', color: 'lightgrey' };
  const { mean, intervals } = overall;
  const share = intervals ? percentRange(intervals.testRunnability) : percent(mean.testRunnability);
  const atLeast = intervals && intervals.days.high > intervals.days.low ? '≥' : '';
  return {
    message: `${share} of commits, ${atLeast}${counted(mean.days, 'day')}`,
    color: COLORS.find(([least]) => mean.testRunnability >= least)?.[1] ?? 'orange',
  };
}
