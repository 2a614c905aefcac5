import type { Excerpt } from '../../model/impact.js';
import type { Finding } from '../../model/result.js';
import { branchState, fixReachSentences, hunksTitle, lifeSentence, releaseLines } from '../impact-text.js';
import { textGraph } from '../picture/text-graph.js';
import { plainLine, plainLines } from '../terminal-text.js';
import { type Colors, firstFew, indented, section } from './layout.js';

const MAX_BRANCHES = 15;
const RELEASES_AT_EACH_END = 4;
const MAX_DIFF_LINES = 15;

export function impactLines(
  { impact, picture = [], fixReach, fixVerified }: Finding,
  colors: Colors,
): string[] {
  const quote = (name: string): string => plainLine(name);
  if (fixReach) return section('Releases', fixReachSentences(fixReach, quote), colors);
  const history = section('History', picture.length > 0 ? textGraph(picture) : [], colors);
  if (!impact) return history;
  const { releases, branches, hunks, trailers, pullRequest } = impact;
  const few =
    releases.length > 2 * RELEASES_AT_EACH_END + 1
      ? [...releases.slice(0, RELEASES_AT_EACH_END), '…', ...releases.slice(-RELEASES_AT_EACH_END)]
      : releases;
  const lines = impact.ranges ? releaseLines(impact, quote) : [few.map(quote).join(' ')];
  const facts = [
    ...(pullRequest ? [`It came in with pull request #${pullRequest}.`] : []),
    lifeSentence(impact, fixVerified, quote),
    ...(releases.length > 1 ? firstFew(lines, MAX_BRANCHES, (line) => `Releases: ${line}`) : []),
    ...firstFew(
      branches,
      MAX_BRANCHES,
      (branch) => `Backport to ${plainLine(branch.name)}: ${branchState(branch)}`,
    ),
  ];
  const trailerLines = trailers.map((trailer) => plainLine(trailer, 400));
  const excerpts = hunks.flatMap((hunk) => excerptLines(hunk, colors));
  return [
    ...section('Impact', facts, colors),
    ...section("For the fix's commit message", trailerLines, colors),
    ...section(hunksTitle(fixVerified), excerpts, colors),
    ...history,
  ];
}

function excerptLines({ path, line, diff }: Excerpt, colors: Colors): string[] {
  return [plainLine(`${path}:${line}`), ...diffLines(diff, colors)];
}

export function diffLines(diff: string, colors: Colors): string[] {
  const paint = (text: string): string =>
    text.startsWith('+') ? colors.green(text) : text.startsWith('-') ? colors.red(text) : colors.dim(text);
  return indented(plainLines(diff, MAX_DIFF_LINES).map(paint));
}
