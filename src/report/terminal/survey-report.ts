import { groupBy } from '../../model/collections.js';
import type { Obstacle, Overall, Survey, SurveyedFix, SurveyedTest } from '../../model/survey.js';
import { shortId } from '../../verdict/findings.js';
import { counted, figureRows, percent } from '../survey-figures.js';
import { plainLine } from '../terminal-text.js';
import { aligned, type Colors, duration, firstFew, indented, testLabel } from './layout.js';

const MAX_TESTS = 10;
const MAX_OBSTACLES = 3;

/** A survey for a person at a terminal. */
export function renderSurvey(survey: Survey, colors: Colors): string {
  const { shard } = survey;
  const lines = [
    ...survey.fixes.flatMap((fix) => [...fixLines(fix, colors), '']),
    ...(survey.overall ? overallLines(survey.overall, colors) : ['No regression test was measured.']),
    ...survey.notes.map((note) => plainLine(note, 1000)),
    ...(survey.interrupted ? ['The survey was interrupted.'] : []),
    ...(shard
      ? [`This is shard ${shard.index}/${shard.count}. Join the shards with \`firstfail merge\`.`]
      : []),
    '',
    colors.dim(`${counted(survey.fixes.length, 'fix', 'fixes')} in ${duration(survey.seconds)}`),
  ];
  return `${lines.join('\n')}\n`;
}

function fixLines(fix: SurveyedFix, colors: Colors): string[] {
  const byFigures = groupBy(fix.tests, ({ metrics, obstacles }) => JSON.stringify([metrics, obstacles]));
  const remarks = [...(fix.skipped ? [`Skipped. ${fix.skipped}`] : []), ...fix.notes];
  return [
    `${colors.cyan(shortId(fix.fix))} ${colors.bold(plainLine(fix.subject, 100))}`,
    ...indented(remarks.map((remark) => plainLine(remark, 1000))),
    ...indented([...byFigures.values()].flatMap((tests) => testLines(tests, colors))),
  ];
}

function testLines(tests: readonly SurveyedTest[], colors: Colors): string[] {
  const { metrics, intervals, obstacles } = tests[0] as SurveyedTest;
  const basis = `${metrics.replayed} of ${metrics.ancestors} (${intervals ? 'a random sample' : 'exact'})`;
  return [
    ...firstFew(tests, MAX_TESTS, testLabel),
    ...indented(aligned([['Ancestors replayed', basis], ...figureRows(metrics, intervals)])),
    ...indented(obstacles.slice(0, MAX_OBSTACLES).flatMap((one) => obstacleLines(one, colors))),
  ];
}

function obstacleLines({ stage, ancestors, commit, cause, advice }: Obstacle, colors: Colors): string[] {
  return [
    colors.yellow(
      `Stopped at ${stage} in ${counted(ancestors, 'ancestor')}, most recently ${shortId(commit)}`,
    ),
    ...indented([colors.dim(plainLine(cause) || 'No cause was given.'), plainLine(advice)]),
  ];
}

function overallLines({ fixes, tests, mean, median, intervals }: Overall, colors: Colors): string[] {
  const middle = [
    counted(median.commits, 'commit'),
    counted(median.days, 'day'),
    `runnability ${percent(median.testRunnability)}`,
  ];
  const basis = `${counted(fixes, 'fix', 'fixes')} with ${counted(tests, 'test')}`;
  return [
    colors.bold(`Overall, the mean of ${basis} (${intervals ? 'sampled' : 'exact'})`),
    ...indented(aligned([...figureRows(mean, intervals), ['Median fix', middle.join(', ')]])),
  ];
}
