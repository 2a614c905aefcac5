import type { Obstacle, Overall, Survey, SurveyedFix, SurveyedTest } from '../../model/survey.js';
import { counted, figureRows } from '../survey-figures.js';
import { testName } from './finding.js';
import { type Detail, fit, MAX_SUMMARY_BYTES } from './fit.js';
import { commitLink, type LinkContext } from './links.js';
import { block, bullets, code, paragraphs, prose, table } from './text.js';

/** `badge` is the Markdown to paste into a README, once the badge is published. */
export function renderSurveySummary(survey: Survey, place: LinkContext, badge?: string): string {
  return fit(MAX_SUMMARY_BYTES, (detail) => {
    const hidden = survey.fixes.length - detail.sections;
    return paragraphs(
      '### firstfail survey',
      survey.shard && `This is shard ${survey.shard.index} of ${survey.shard.count}, not the whole survey.`,
      survey.interrupted && 'The survey was cancelled before it finished.',
      survey.overall ? overallTable(survey.overall) : 'No test of a recent bug fix could be measured.',
      badge && paragraphs('To show the badge, paste this into the README:', block(badge, badge.length, 'md')),
      bullets(survey.notes, detail.items, (note) => prose(note, detail.lineLength)),
      ...survey.fixes.slice(0, detail.sections).map((fix) => renderFix(fix, place, detail)),
      hidden > 0 && `The survey's JSON has ${counted(hidden, 'more fix', 'more fixes')}.`,
    );
  });
}

function overallTable({ fixes, tests, mean, median, intervals }: Overall): string {
  const medians = new Map(figureRows(median));
  const rows = figureRows(mean, intervals).map(([name, value]) => [name, value, medians.get(name) ?? '']);
  const method = intervals
    ? 'Ancestors were sampled, so the figures are estimates.'
    : 'The figures are exact.';
  return paragraphs(
    `Measured ${counted(tests, 'test')} of ${counted(fixes, 'fix', 'fixes')}. ${method}`,
    table(['Metric', 'Mean', 'Median'], rows),
  );
}

function renderFix(fix: SurveyedFix, place: LinkContext, detail: Detail): string {
  const hidden = fix.tests.length - detail.items;
  return paragraphs(
    `#### ${commitLink(fix.fix, place)} ${code(fix.subject, detail.lineLength)}`,
    fix.skipped && `Not measured. ${prose(fix.skipped, detail.lineLength)}`,
    bullets(fix.notes, detail.items, (note) => prose(note, detail.lineLength)),
    ...fix.tests.slice(0, detail.items).map((test) => renderTest(test, place, detail)),
    hidden > 0 && `The survey's JSON has ${counted(hidden, 'more test')}.`,
  );
}

function renderTest(test: SurveyedTest, place: LinkContext, detail: Detail): string {
  const { replayed, ancestors } = test.metrics;
  const describe = ({ stage, ancestors: stopped, commit, cause, advice }: Obstacle): string =>
    `Stopped at ${stage} in ${counted(stopped, 'ancestor')}, the newest ${commitLink(commit, place)}: ` +
    `${code(cause, detail.lineLength)} ${prose(advice, detail.lineLength)}`;
  return paragraphs(
    `${testName(test, detail)}, replayed in ${replayed} of ${counted(ancestors, 'ancestor')}:`,
    table(['Metric', 'Value'], figureRows(test.metrics, test.intervals)),
    bullets(test.obstacles, detail.items, describe),
  );
}
