import type { Evidence, Finding, HuntResult, Verdict } from '../../model/result.js';
import { shortId } from '../../verdict/findings.js';
import { effortOf } from '../effort.js';
import { counted, figureRows } from '../survey-figures.js';
import { plainLine, plainLines } from '../terminal-text.js';
import { caveatsOf, checkSentence, roleOf, verdictSentence } from '../verdict-sentence.js';
import { impactLines } from './impact.js';
import { aligned, type Colors, duration, firstFew, paintOutcome, section, testLabel } from './layout.js';
import { strengthLines } from './strength.js';

const MAX_LISTED = 15;
const FAILURE_LINES = 10;
const LONGEST_SENTENCES = 1500;

const VERDICT_COLORS: Record<Verdict, 'green' | 'yellow' | 'red'> = {
  culprit: 'green',
  'fixed-by': 'green',
  'born-with-feature': 'green',
  'since-first-commit': 'green',
  candidates: 'yellow',
  'at-least-since': 'yellow',
  'not-reproduced': 'yellow',
  unusable: 'red',
  flaky: 'red',
};

/** A hunt's result for a person at a terminal. */
export function renderResult(result: HuntResult, colors: Colors): string {
  const findings = result.findings.flatMap((finding) => [...findingLines(finding, result, colors), '']);
  const change = `${shortId(result.base)}..${shortId(result.fix)}${result.workingTree ? ' with the working tree' : ''}`;
  const nothing = [
    `No test changed in ${change}, so there is nothing to hunt.`,
    'Name a test with --test FILE[::NAME], or another change with --fix and --base.',
  ];
  const notes = result.notes.map((note) => plainLine(note, LONGEST_SENTENCES));
  const lines = [
    ...(findings.length > 0 ? findings.slice(0, -1) : nothing),
    ...section('Transplantability', transplantabilityLines(result), colors),
    ...section('Notes', notes, colors),
    '',
    colors.dim(`${change}: ${effortOf(result, 'probe', duration(result.seconds))}`),
  ];
  return `${lines.join('\n')}\n`;
}

function findingLines(finding: Finding, result: HuntResult, colors: Colors): string[] {
  const commitLine = (commit: string): string => {
    const info = result.commitInfo[commit];
    const id = colors.cyan(shortId(commit));
    if (!info) return id;
    const credit = plainLine(`(${info.author}, ${info.date.slice(0, 10)})`);
    return `${id} ${plainLine(info.subject, 100)} ${colors.dim(credit)}`;
  };
  const commits = firstFew(finding.commits, MAX_LISTED, commitLine);
  if (finding.mergedBy) commits.push(`merged by ${commitLine(finding.mergedBy)}`);
  const tests = firstFew(finding.tests, MAX_LISTED, testLabel);
  const title = finding.verdict === 'candidates' ? 'Candidates, likeliest first' : 'Commit';
  const verdict = colors[VERDICT_COLORS[finding.verdict]](`${finding.verdict}:`);
  const evidence = finding.evidence.slice(0, MAX_LISTED).flatMap((one) => evidenceLines(one, result, colors));
  const alterations = firstFew(finding.alterations, MAX_LISTED, (text) => plainLine(text, LONGEST_SENTENCES));
  return [
    colors.bold(`${verdict} ${verdictSentence(finding, result, shortId)}`),
    ...[finding.reason, finding.cure].flatMap((text) => (text ? [plainLine(text, LONGEST_SENTENCES)] : [])),
    ...caveatsOf(finding, result),
    ...section(title, commits, colors),
    ...section(result.script ? 'Script' : finding.tests.length > 1 ? 'Tests' : 'Test', tests, colors),
    ...section('Failure', plainLines(finding.failure ?? '', FAILURE_LINES), colors),
    ...impactLines(finding, colors),
    ...section('Evidence', evidence, colors),
    ...section(
      'Checks',
      (finding.checks ?? []).map((check) => plainLine(checkSentence(check))),
      colors,
    ),
    ...section('Suspects from blame, unverified', firstFew(finding.suspects, MAX_LISTED, commitLine), colors),
    ...section('Altered to make the test run', alterations, colors),
    ...(finding.strength ? strengthLines(finding.strength, colors) : []),
  ];
}

function evidenceLines(evidence: Evidence, result: HuntResult, colors: Colors): string[] {
  const { commit, outcome, runs, message } = evidence;
  const columns = [
    roleOf(evidence, result).padEnd(14),
    colors.cyan(shortId(commit)),
    paintOutcome(outcome, colors, 16),
  ];
  const line = `${columns.join(' ')} ${counted(runs, 'run')}`;
  // The bug's own message is shown once, under "Failure".
  return message && outcome !== 'fail' ? [line, `  ${colors.dim(plainLine(message))}`] : [line];
}

function transplantabilityLines({ transplantability: metrics, shard }: HuntResult): string[] {
  if (!metrics) return [];
  const partial = metrics.replayed < metrics.ancestors;
  const rows = aligned([
    ['Ancestors replayed', `${metrics.replayed} of ${metrics.ancestors}`],
    ...figureRows(metrics, undefined, partial),
  ]);
  if (!shard) return rows;
  return [
    ...rows,
    `This is shard ${shard.index}/${shard.count}. Join the shards' --json with \`firstfail merge\`.`,
  ];
}
