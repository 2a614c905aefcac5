import type { HuntResult, Probe, Transplantability } from '../../model/result.js';
import { effortOf } from '../effort.js';
import { counted, figureRows } from '../survey-figures.js';
import { hasFix } from '../verdict-sentence.js';
import { renderFinding, type View } from './finding.js';
import { fit, MAX_COMMENT_BYTES, MAX_SUMMARY_BYTES } from './fit.js';
import { commitLink, type LinkContext } from './links.js';
import { bullets, code, folded, paragraphs, prose, table } from './text.js';

export function renderComment(result: HuntResult, place: LinkContext): string {
  const { findings, script } = result;
  // A contributor can do nothing about our set-up, so the details are left to the summary.
  if (
    !script &&
    findings.length > 0 &&
    findings.every(({ verdict, evidence }) => verdict === 'unusable' && evidence.length === 0)
  ) {
    const summary = place.runUrl ? `[job summary](${place.runUrl})` : 'job summary';
    return paragraphs(
      '### firstfail',
      `firstfail could not run this change's tests, which says nothing against the change. Maintainers can find the cause in the ${summary}.`,
    );
  }
  return fit(MAX_COMMENT_BYTES, (detail) => renderReport({ result, place, detail }));
}

/** The comment, followed by every run. */
export function renderSummary(result: HuntResult, place: LinkContext): string {
  return fit(MAX_SUMMARY_BYTES, (detail) => {
    const view = { result, place, detail };
    return paragraphs(renderReport(view), probeTable(view));
  });
}

function renderReport(view: View): string {
  const { result, place, detail } = view;
  const shown = result.findings.slice(0, detail.sections);
  const hidden = result.findings.length - shown.length;
  const notes = bullets(result.notes, detail.items, (note) => prose(note, detail.lineLength));
  return paragraphs(
    '### firstfail',
    result.shard && `This is shard ${result.shard.index} of ${result.shard.count}, not the whole answer.`,
    shown.length === 0 && 'No regression test was found in this change, so there was nothing to replay.',
    shown.map((finding) => renderFinding(finding, view)).join('\n\n---\n\n'),
    hidden > 0 && `The result JSON has ${counted(hidden, 'more finding')}.`,
    result.transplantability && transplantabilityTable(result.transplantability),
    result.notes.length > 0 && folded(counted(result.notes.length, 'note'), notes),
    place.fromFork && '> This result was computed by code from a fork, which could have altered it.',
    footer(view),
  );
}

function transplantabilityTable(figures: Transplantability): string {
  const { replayed, ancestors } = figures;
  return paragraphs(
    `Transplantability, from ${replayed} of ${counted(ancestors, 'ancestor')}:`,
    table(['Metric', 'Value'], figureRows(figures, undefined, replayed < ancestors)),
  );
}

function footer({ result, place }: View): string {
  const parts = [
    hasFix(result)
      ? `Fix ${commitLink(result.fix, place)} against base ${commitLink(result.base, place)}`
      : `Searched from ${commitLink(result.fix, place)}`,
    effortOf(result, 'run', counted(Math.ceil(result.seconds), 'second')),
    place.runUrl && `[workflow run](${place.runUrl})`,
  ];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}

function probeTable({ result, place, detail }: View): string | undefined {
  if (result.probes.length === 0) return undefined;
  const shown = result.probes.slice(0, detail.candidates);
  const row = (probe: Probe): string[] => [
    commitLink(probe.commit, place),
    probe.purpose,
    probe.stage ? `${probe.outcome} at ${probe.stage}` : probe.outcome,
    probe.cached ? 'cached' : probe.seconds.toFixed(1),
    code(probe.cause ?? '', Math.min(detail.lineLength, 200)),
  ];
  return folded(
    shown.length < result.probes.length ? `The first ${shown.length} runs` : 'Every run',
    table(['Commit', 'Purpose', 'Outcome', 'Seconds', 'Cause'], shown.map(row)),
  );
}
