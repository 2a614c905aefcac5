import { outcomeSchema } from '../../model/basics.js';
import type { HuntResult, Probe } from '../../model/result.js';
import { shorten } from '../../model/text.js';
import { shortId } from '../../verdict/findings.js';
import { testLabel } from '../terminal/layout.js';
import { type Content, html } from './markup.js';

/** Every run, folded, with a filter by outcome that needs no script. */
export function probeList(result: HuntResult): Content {
  const { probes } = result;
  if (probes.length === 0) return false;
  const choices = outcomeSchema.options.flatMap((outcome) => {
    const amount = probes.filter((probe) => probe.outcome === outcome).length;
    return amount > 0
      ? html`<label><input type="radio" name="outcome" value="${outcome}"> ${outcome} (${amount})</label> `
      : [];
  });
  return html`<section class="runs"><h2>Runs</h2><form><fieldset><legend>Show</legend>
<label><input type="radio" name="outcome" value="all" checked> all (${probes.length})</label> ${choices}</fieldset></form>
${probes.map((probe) => probeItem(probe, result.commitInfo[probe.commit]?.subject ?? ''))}</section>`;
}

function probeItem(probe: Probe, subject: string): Content {
  const { commit, outcome, purpose, seconds, cached, tests, stages } = probe;
  const summary = html`<span><code>${shortId(commit)}</code></span> <b class="${outcome}">${outcome}</b> <span>${purpose}</span> <span>${cached ? 'cached' : `${seconds.toFixed(1)} s`}</span> ${shorten(subject, 70)}`;
  const outcomes = tests.map(
    (test) =>
      html`<p><code>${testLabel(test)}</code>: ${test.outcome}</p>${test.message && html`<pre>${test.message}</pre>`}`,
  );
  const steps = stages.map(
    (record) =>
      html`<div><b>${record.stage}</b> ${record.ok ? 'ok' : 'stopped'}, ${record.seconds.toFixed(2)} s${record.log.trim() !== '' && html`<pre>${record.log}</pre>`}</div>`,
  );
  return html`<details class="probe" data-outcome="${outcome}"><summary>${summary}</summary>${outcomes}${steps}</details>\n`;
}
