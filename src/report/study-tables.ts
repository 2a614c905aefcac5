import type { Spread } from '../metrics/statistics.js';
import { STOP_CAUSES } from '../metrics/stop-causes.js';
import type { ProjectFigures, Study } from '../metrics/study.js';
import type { SzzComparison } from '../metrics/szz-scores.js';
import type { Figures } from '../model/survey.js';
import { shortId } from '../verdict/findings.js';
import { ROW_VERDICTS } from './batch.js';
import { generatorTable, modelSentence } from './strength-text.js';
import { counted, FIGURE_NAMES } from './survey-figures.js';
import type { Table } from './table.js';

const SPREADS: Record<keyof Figures, string> = {
  days: 'Transplantability in days',
  commits: 'Transplantability in commits',
  daysShare: "Transplantability as a share of the history's days",
  commitsShare: "Transplantability as a share of the history's commits",
  ...FIGURE_NAMES,
};
const STATISTICS: readonly (keyof Spread)[] = ['mean', 'lowerQuartile', 'median', 'upperQuartile'];

export function studyTables({ projects, overall, mutants }: Study): Table[] {
  const groups = projects.length > 1 ? [...projects, overall] : projects;
  const verdicts = ROW_VERDICTS.filter((verdict) => overall.verdicts[verdict]);
  const tables: Table[] = [
    {
      title: 'Verdicts',
      headings: ['Project', 'Cases', ...verdicts],
      rows: groups.map((group) =>
        [group.project, group.cases, ...verdicts.map((one) => group.verdicts[one] ?? 0)].map(String),
      ),
    },
    {
      title: 'What stopped the test',
      headings: ['Cause', ...groups.map(({ project }) => project)],
      rows: STOP_CAUSES.filter((cause) => overall.stops[cause]).map((cause) => [
        cause,
        ...groups.map(({ stops }) => String(stops[cause] ?? 0)),
      ]),
    },
    ...(Object.keys(SPREADS) as (keyof Figures)[]).map((figure) => spreadTable(figure, groups)),
    generatorTable(mutants?.generators ?? []),
    { title: 'Models', headings: ['Use'], rows: (mutants?.models ?? []).map((use) => [modelSentence(use)]) },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

function spreadTable(figure: keyof Figures, groups: readonly ProjectFigures[]): Table {
  const format = (value: number): string =>
    figure === 'days' || figure === 'commits' ? value.toFixed(1) : share(value);
  return {
    title: SPREADS[figure],
    headings: ['Project', 'Cases', 'Mean', 'Lower quartile', 'Median', 'Upper quartile'],
    rows: groups.flatMap(({ project, replayed, figures }) =>
      figures
        ? [[project, String(replayed), ...STATISTICS.map((name) => format(figures[figure][name]))]]
        : [],
    ),
  };
}

export function szzTables({ scores, missedByAll, cases }: SzzComparison): Table[] {
  return [
    {
      title: `SZZ on ${counted(cases.length, 'confirmed culprit')}`,
      headings: ['Variant', 'Hits', 'Hit rate', 'Candidates a bug'],
      rows: scores.map((one) => [
        one.variant,
        String(one.hits),
        share(one.hitRate),
        one.candidatesPerBug.toFixed(2),
      ]),
    },
    {
      title: `Missed by all: ${missedByAll.length}`,
      headings: ['Project', 'Fix', 'Culprit'],
      rows: missedByAll.map(({ repo, fix, proven }) => [repo, shortId(fix), proven.map(shortId).join(' ')]),
    },
  ];
}

function share(value: number): string {
  return `${(value * 100).toFixed(1)}%`;
}
