import type { Evidence, Finding, HuntResult, Outcome, TestId } from '../../model/result.js';
import { caveatsOf, checkSentence, roleOf, verdictSentence } from '../verdict-sentence.js';
import { checkCommand } from './check-command.js';
import type { Detail } from './fit.js';
import {
  fixReachText,
  hunksFold,
  impactSentences,
  pictureFold,
  releaseList,
  releasesFold,
  trailerBlock,
} from './impact.js';
import { commitAndPullRequestLinks, commitLink, type LinkContext } from './links.js';
import { strengthFold } from './strength.js';
import { block, bullets, code, folded, paragraphs, prose, table } from './text.js';

export interface View {
  result: HuntResult;
  place: LinkContext;
  detail: Detail;
}

const ROLES: Record<ReturnType<typeof roleOf>, string> = {
  good: 'Good',
  bad: 'Bad',
  'first-pass': 'First pass',
  fix: 'Fix',
  base: 'Base',
  culprit: 'Culprit',
  parent: 'Its parent',
  'oldest-failure': 'Oldest failure',
  'last-pass': 'Last pass',
  obstacle: 'Obstacle',
};

const OUTCOMES: Record<Outcome, string> = {
  pass: 'passes',
  fail: 'fails',
  'fail-differently': 'fails differently',
  untestable: 'cannot run',
};

const UNFOLDED_CANDIDATES = 3;
const LONGEST_UNFOLDED_REASON = 300;

/** A few lines that say what to do, and the rest folded. */
export function renderFinding(finding: Finding, view: View): string {
  const { result, place, detail } = view;
  const { impact, reason, mergedBy, tests } = finding;
  const sentence = verdictSentence(finding, result, (id) => commitAndPullRequestLinks(id, place));
  const [test] = tests;
  const moreTests = tests.length > 1 ? ` and ${tests.length - 1} more` : '';
  const remarks = [
    mergedBy && `It reached the main line in ${commitLink(mergedBy, place)}.`,
    impact && impactSentences(impact, finding.fixVerified),
    finding.fixReach && fixReachText(finding.fixReach),
    reason && prose(reason, Math.min(detail.lineLength, LONGEST_UNFOLDED_REASON)),
    finding.cure && prose(finding.cure, LONGEST_UNFOLDED_REASON),
    ...caveatsOf(finding, result),
  ];
  return paragraphs(
    `**${sentence}**`,
    commitList(finding, view),
    remarks.filter(Boolean).join(' '),
    impact && releaseList(impact, detail),
    test &&
      !result.script &&
      `Test: ${testName(test, { ...detail, lineLength: Math.min(detail.lineLength, 200) })}${moreTests}`,
    trailerBlock(finding, result, detail),
    impact && hunksFold(impact, finding.fixVerified, detail),
    impact && releasesFold(impact, detail),
    pictureFold(finding, detail),
    finding.strength && strengthFold(finding.strength, detail),
    folded('Evidence, and how to check it', evidenceOf(finding, view)),
  );
}

function evidenceOf(finding: Finding, view: View): string {
  const { result, detail } = view;
  const { reason = '', tests, suspects, alterations, failure } = finding;
  const command = checkCommand(result, tests, detail.items, view.place.ownPackage);
  const listed = <Item>(title: string, items: readonly Item[], line: (item: Item) => string) =>
    titled(title, bullets(items, detail.items, line));
  return paragraphs(
    evidenceTable(finding, view),
    reason.length > LONGEST_UNFOLDED_REASON && prose(reason, detail.lineLength),
    tests.length > 1 && listed('Tests:', tests, (test) => testName(test, detail)),
    listed('Checks:', finding.checks ?? [], (check) => prose(checkSentence(check), detail.lineLength)),
    listed('Unverified suspects, from `git blame`:', suspects, (id) => describeCommit(id, view)),
    listed('Altered to make the test run in old commits:', alterations, (text) =>
      prose(text, detail.lineLength),
    ),
    failure && titled('How the test fails:', block(failure, detail.blockLength)),
    titled(
      result.script ? 'To check it locally, save the script and run:' : 'To check it locally:',
      block(command, command.length, 'sh'),
    ),
  );
}

export function testName({ file, name }: TestId, { lineLength }: Detail): string {
  return name.trim() === ''
    ? code(file, lineLength)
    : `${code(name, lineLength)} in ${code(file, lineLength)}`;
}

function titled(title: string, body: string): string | undefined {
  return body === '' ? undefined : paragraphs(title, body);
}

function commitList(finding: Finding, view: View): string {
  const list = bullets(finding.commits, view.detail.candidates, (id) => describeCommit(id, view));
  return finding.commits.length > UNFOLDED_CANDIDATES
    ? folded(`${finding.commits.length} commits, likeliest first`, list)
    : list;
}

function describeCommit(id: string, { result, place, detail }: View): string {
  const info = result.commitInfo[id];
  const day = info && /^\d{4}-\d\d-\d\d/.exec(info.date)?.[0];
  const subject = info && code(info.subject, Math.min(detail.lineLength, 120));
  return [commitAndPullRequestLinks(id, place), subject, day].filter(Boolean).join(' ');
}

function evidenceTable({ evidence }: Finding, { result, place, detail }: View): string | undefined {
  if (evidence.length === 0) return undefined;
  // Even the shortest report has room for the fix, the base, the culprit and two parents.
  const shown = evidence.slice(0, Math.max(detail.items, 5));
  const rows = shown.map(({ commit, outcome, runs, message }, index) => [
    ROLES[roleOf(shown[index] as Evidence, result)],
    commitLink(commit, place),
    runs > 1 ? `${OUTCOMES[outcome]} (${runs} runs)` : OUTCOMES[outcome],
    code(message ?? '', Math.min(detail.lineLength, 160)),
  ]);
  const hidden = evidence.length - shown.length;
  return paragraphs(
    table(['Evidence', 'Commit', 'The test', 'Message'], rows),
    hidden > 0 && `The result JSON has ${hidden} more.`,
  );
}
