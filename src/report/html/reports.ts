import { studyOf } from '../../metrics/study.js';
import type { HuntResult } from '../../model/result.js';
import type { Survey, SurveyedFix } from '../../model/survey.js';
import { shortId } from '../../verdict/findings.js';
import { type BatchCase, type BatchRow, batchSummary } from '../batch.js';
import { effortOf } from '../effort.js';
import { studyTables } from '../study-tables.js';
import { counted, figureRows } from '../survey-figures.js';
import { duration, testLabel } from '../terminal/layout.js';
import { labelSentence } from '../verdict-sentence.js';
import { findingSection } from './finding.js';
import { type Content, fold, html, list, table } from './markup.js';
import { page } from './page.js';
import { probeList } from './probes.js';

// Beyond this a browser takes too long to open the page.
const MAX_PROBES_IN_BATCH = 20_000;
const METRIC = ['Metric', 'Value'];

export function resultPage(result: HuntResult): string {
  return page(`firstfail: fix ${shortId(result.fix)}`, [resultPart(result), probeList(result)]);
}

function resultPart(result: HuntResult): Content {
  const { fix, base, findings, transplantability: figures, shard, label } = result;
  const caption =
    figures && `Transplantability, from ${figures.replayed} of ${counted(figures.ancestors, 'ancestor')}`;
  return html`<p class="soft">${result.commitInfo[fix]?.subject} · ${shortId(base)}..${shortId(fix)} · ${effortOf(result, 'run', duration(result.seconds))}</p>
${shard && html`<p>This is shard ${shard.index} of ${shard.count}, not the whole answer.</p>`}
${findings.length === 0 && html`<p>The change touches no test.</p>`}
${label ? html`<h2>${labelSentence(label)}</h2><p>${label.reason}</p>` : findings.map((finding) => findingSection(finding, result))}
${figures && table(caption ?? '', METRIC, figureRows(figures, undefined, figures.replayed < figures.ancestors))}
${list('Notes', result.notes)}`;
}

export function surveyPage({ head, overall, fixes, notes, interrupted, shard }: Survey): string {
  const caption =
    overall && `The mean of ${counted(overall.fixes, 'fix', 'fixes')} with ${counted(overall.tests, 'test')}`;
  return page(`firstfail: survey at ${shortId(head)}`, [
    interrupted && html`<p>The survey was interrupted.</p>`,
    shard && html`<p>This is shard ${shard.index} of ${shard.count}.</p>`,
    overall
      ? table(caption ?? '', METRIC, figureRows(overall.mean, overall.intervals))
      : html`<p>No regression test was measured.</p>`,
    list('Notes', notes),
    fixes.map(surveyedFix),
  ]);
}

function surveyedFix({ fix, subject, tests, skipped, notes }: SurveyedFix): Content {
  const parts = tests.map((test) => [
    html`<h3><code>${testLabel(test)}</code></h3>`,
    table(
      `From ${test.metrics.replayed} of ${counted(test.metrics.ancestors, 'ancestor')}`,
      METRIC,
      figureRows(test.metrics, test.intervals),
    ),
    table(
      'What stops it',
      ['Stage', 'Ancestors', 'Newest', 'Cause', 'What would help'],
      test.obstacles.map((one) => [one.stage, one.ancestors, shortId(one.commit), one.cause, one.advice]),
    ),
  ]);
  return html`<section><h2>${shortId(fix)} ${subject}</h2>${skipped && html`<p>Skipped. ${skipped}</p>`}${list('Notes', notes)}${parts}</section>`;
}

export function batchPage(cases: readonly BatchCase[]): string {
  const probes = cases.reduce((sum, { result }) => sum + (result?.probes.length ?? 0), 0);
  const showsRuns = probes <= MAX_PROBES_IN_BATCH;
  const items = cases.map(({ rows, result }) => {
    const [row] = rows as [BatchRow];
    const verdicts = rows.map(({ verdict }) => verdict).join(', ');
    const title = html`${row.case}. ${row.repo} <code>${shortId(row.fix)}</code> ${row.test_name}: <b>${verdicts}</b>`;
    return fold(
      title,
      result ? [resultPart(result), showsRuns && probeList(result)] : html`<p>${row.message}</p>`,
    );
  });
  return page('firstfail: batch', [
    html`<p class="soft">${batchSummary({ rows: cases.flatMap(({ rows }) => rows) })}</p>`,
    studyTables(studyOf(cases)).map(({ title, headings, rows }) => table(title, headings, rows)),
    html`<h2>Cases</h2>`,
    !showsRuns &&
      html`<p>With over ${counted(MAX_PROBES_IN_BATCH, 'run')}, the runs are left out. Report one file of <code>results</code> to see its own.</p>`,
    items,
  ]);
}
