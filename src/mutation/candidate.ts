import type { Generator, Mutant, Position } from '../model/strength.js';
import { sharedLines, shorten } from '../model/text.js';
import { kindOfEdit } from './examples.js';
import type { Span, Subject } from './subject.js';

/** A proposed edit of one span, before any filter. */
export interface Candidate extends Span {
  subject: Subject;
  generator: Generator;
  operator: string;
  replacement: string;
  /** The function that the edit must stay inside. Only a model's candidates can leave it. */
  scope?: Span;
  /** The code that a model claims to replace, when that code is not in the function. */
  quoted?: string;
  /** Set for a model's candidate that no rule would have made. */
  isBeyondRules?: boolean;
}

const LONGEST_DIFF = 4000;

export function mutatedText({ subject: { text }, start, end, replacement }: Candidate): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

/** The candidate as the result records it. */
export function mutantOf(
  candidate: Candidate,
  ending: Pick<Mutant, 'status' | 'buildError' | 'message' | 'failsLikeBug'>,
): Mutant {
  const { subject, generator, operator, start, end, replacement } = candidate;
  return {
    generator,
    operator,
    path: subject.path,
    start: positionOf(subject.text, start),
    end: positionOf(subject.text, end),
    replacement,
    edit: kindOfEdit({ original: subject.text.slice(start, end), mutated: replacement }) ?? 'other',
    ...(candidate.isBeyondRules ? { isBeyondRules: true } : {}),
    diff: shorten(diffOf(candidate), LONGEST_DIFF),
    ...ending,
  };
}

function positionOf(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: (lines.at(-1) ?? '').length + 1 };
}

function diffOf(candidate: Candidate): string {
  const isLost = candidate.quoted !== undefined;
  const before = (candidate.quoted ?? candidate.subject.text).split(/\r?\n/);
  const after = (isLost ? candidate.replacement : mutatedText(candidate)).split(/\r?\n/);
  const { head, tail } = sharedLines(before, after);
  const changed = (lines: string[], sign: string): [string, string][] =>
    lines
      .slice(head, lines.length - tail)
      .filter((line) => line.trim() !== '')
      .map((line) => [sign, line]);
  const lines = [...changed(before, '-'), ...changed(after, '+')];
  const indent = lines.reduce((least, [, line]) => Math.min(least, line.search(/\S/)), Infinity);
  return lines.map(([sign, line]) => `${sign} ${line.slice(indent).trimEnd()}`).join('\n');
}
