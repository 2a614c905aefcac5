import type { Generator, Mutant, Position } from '../model/strength.js';
import { sharedLines, shorten } from '../model/text.js';
import type { Span, Subject } from './subject.js';

/** A proposed edit of one span, before any filter. */
export interface Candidate extends Span {
  subject: Subject;
  generator: Generator;
  operator: string;
  replacement: string;
  /** What it must stay inside. Only a model's drafts can stray. */
  scope?: Span;
  /** Set when the code that it claims to replace is not in its scope. */
  quoted?: string;
}

const LONGEST_DIFF = 4000;

export function mutatedText({ subject: { text }, start, end, replacement }: Candidate): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

/** The draft as the result records it. */
export function mutantOf(
  candidate: Candidate,
  ending: Pick<Mutant, 'status' | 'buildError' | 'message'>,
): Mutant {
  const { subject, generator, operator, start, end, replacement } = candidate;
  return {
    generator,
    operator,
    path: subject.path,
    start: positionOf(subject.text, start),
    end: positionOf(subject.text, end),
    replacement,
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
  const indent = lines.reduce(
    (least, [, line]) => Math.min(least, line.search(/\S/)),
    Number.POSITIVE_INFINITY,
  );
  return lines.map(([sign, line]) => `${sign} ${line.slice(indent).trimEnd()}`).join('\n');
}
