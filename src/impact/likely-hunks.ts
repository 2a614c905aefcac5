import { parsePatch } from 'diff';
import type { Excerpt } from '../model/impact.js';
import { shorten } from '../model/text.js';

interface Change {
  path: string;
  line: number;
  lines: string[];
}

const MAX_EXCERPTS = 3;
const LINES_AROUND = 6;
const UNDONE_LINE = 10;
const SAME_FILE = 3;
const SHARED_WORDS = 5;
// A much weaker match is only noise beside a good one.
const MIN_SHARE_OF_BEST = 0.5;

export interface HunkClues {
  /** The fix's patch. Empty with no fix. */
  fixPatch: string;
  /** The fixed or loaded files, under every name that they have had. */
  paths: readonly string[];
  isProduction(path: string): boolean;
}

/** The parts of a commit's patch that are most like the fix: lines that it undoes, then its files and words. */
export function likelyHunks(patch: string, { fixPatch, paths, isProduction }: HunkClues): Excerpt[] {
  const fixLines = changesIn(fixPatch).flatMap(({ lines }) => lines.filter(isChanged));
  const undone = new Set(fixLines.map((line) => keyOf(line.startsWith('+') ? '-' : '+', line)));
  const fixWords = new Set(fixLines.flatMap(wordsOf));
  const scoreOf = (line: string): number => {
    const words = wordsOf(line);
    if (!isChanged(line) || words.length === 0) return 0;
    const shared = words.filter((word) => fixWords.has(word)).length / (words.length + 2);
    return (undone.has(keyOf(line.charAt(0), line)) ? UNDONE_LINE : 0) + SHARED_WORDS * shared;
  };
  const scored = changesIn(patch)
    .filter(({ path }) => isProduction(path))
    .map((change) => {
      const scores = change.lines.map(scoreOf);
      const best = scores.reduce((most, score) => Math.max(most, score), 0);
      const centre = best > 0 ? scores.indexOf(best) : change.lines.findIndex(isChanged);
      return { score: best + (paths.includes(change.path) ? SAME_FILE : 0), excerpt: around(change, centre) };
    })
    .sort((a, b) => b.score - a.score);
  const least = (scored[0]?.score ?? 0) * MIN_SHARE_OF_BEST;
  const alike = scored.filter(({ score }) => score >= least && (score > 0 || scored.length <= MAX_EXCERPTS));
  return alike.slice(0, MAX_EXCERPTS).map(({ excerpt }) => excerpt);
}

function changesIn(patch: string): Change[] {
  return patch.split(/^diff --git .*\n/m).flatMap((file) => {
    const path = (/^\+\+\+ b\/(.*?)\t?$/m.exec(file) ?? /^--- a\/(.*?)\t?$/m.exec(file))?.[1];
    const start = file.search(/^@@ /m);
    if (path === undefined || start < 0) return [];
    const hunks = parsePatch(file.slice(start)).flatMap((parsed) => parsed.hunks);
    return hunks.map(({ newStart, lines }) => ({
      path,
      line: newStart,
      lines: lines.filter((line) => !line.startsWith('\\')),
    }));
  });
}

function around({ path, line, lines }: Change, centre: number): Excerpt {
  const first = Math.max(0, centre - LINES_AROUND);
  const shown = lines.slice(first, centre + LINES_AROUND + 1);
  return {
    path,
    line: line + lines.slice(0, first).filter((text) => !text.startsWith('-')).length,
    diff: shown.map((text) => shorten(text.replace(/\r$/, ''), 200)).join('\n'),
  };
}

function isChanged(line: string): boolean {
  return /^[+-]/.test(line);
}

function keyOf(mark: string, line: string): string {
  return mark + line.slice(1).replace(/\s+/g, '');
}

function wordsOf(line: string): string[] {
  return line.slice(0, 500).match(/\w+/g) ?? [];
}
