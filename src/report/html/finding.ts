import type { Impact } from '../../model/impact.js';
import type { Finding, HuntResult } from '../../model/result.js';
import { shortId } from '../../verdict/findings.js';
import { branchState, fixReachSentences, hunksTitle, lifeSentence, releaseLines } from '../impact-text.js';
import { counted } from '../survey-figures.js';
import { testLabel } from '../terminal/layout.js';
import { caveatsOf, checkSentence, verdictSentence } from '../verdict-sentence.js';
import { graphOf } from './graph.js';
import { type Content, diffBlock, fold, html, list, table } from './markup.js';
import { strengthPart } from './strength.js';

const UNFOLDED_COMMITS = 10;

export function findingSection(finding: Finding, result: HuntResult): Content {
  const { commits, mergedBy, impact, evidence, testDiffs = [] } = finding;
  const describe = (commit: string): Content => {
    const info = result.commitInfo[commit];
    const credit =
      info && html`${info.subject} <span class="soft">(${info.author}, ${info.date.slice(0, 10)})</span>`;
    return html`<code>${shortId(commit)}</code> ${credit}`;
  };
  const tests = finding.tests.map((test) => html`<code>${testLabel(test)}</code>`);
  const named = list(commits.length > 1 ? 'Commits, likeliest first' : 'Commit', commits.map(describe));
  return html`<section><h2>${verdictSentence(finding, result, shortId)}</h2>
${[finding.reason, finding.cure, ...(finding.fixReach ? fixReachSentences(finding.fixReach, String) : []), ...caveatsOf(finding, result)].map((sentence) => sentence && html`<p>${sentence}</p>`)}
${commits.length > UNFOLDED_COMMITS ? fold(counted(commits.length, 'commit'), named) : named}
${list('Merged by', mergedBy ? [describe(mergedBy)] : [])}
${list('Tests', tests)}
${finding.failure && html`<p class="title">Failure</p><pre>${finding.failure}</pre>`}
${impact && impactPart(impact, finding.fixVerified)}
${graphOf(finding.picture ?? [], result)}
${table(
  'Evidence',
  ['Role', 'Commit', 'Outcome', 'Runs', 'Message'],
  evidence.map(({ role, commit, outcome, runs, message }) => [
    role,
    html`<code>${shortId(commit)}</code>`,
    html`<b class="${outcome}">${outcome}</b>`,
    runs,
    outcome !== 'fail' && message,
  ]),
)}
${list('Checks', (finding.checks ?? []).map(checkSentence))}
${list('Suspects from blame, unverified', finding.suspects.map(describe))}
${list('Altered to make the test run', finding.alterations)}
${finding.strength && strengthPart(finding.strength)}
${testDiffs.map(({ path, commit, diff }) =>
  fold(commit ? `${path}, as adapted for ${shortId(commit)}` : `The change to ${path}`, diffBlock(diff)),
)}</section>`;
}

function impactPart(impact: Impact, isFixed: boolean): Content {
  const { releases, branches, hunks, trailers, pullRequest } = impact;
  const facts = [
    ...(pullRequest ? [`It came in with pull request #${pullRequest}.`] : []),
    lifeSentence(impact, isFixed, String),
    ...releaseLines(impact, String),
    ...(releases.length > 1 ? [`Releases: ${releases.join(', ')}`] : []),
    ...branches.map((branch) => `Backport to ${branch.name}: ${branchState(branch)}`),
  ];
  return html`${list('Impact', facts)}${trailers.length > 0 && html`<pre>${trailers.join('\n')}</pre>`}
${hunks.length > 0 && html`<p class="title">${hunksTitle(isFixed)}</p>`}
${hunks.map(({ path, line, diff }) => html`<code>${path}:${line}</code>${diffBlock(diff)}`)}`;
}
