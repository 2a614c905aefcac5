import { type Hunk, type LineRange, linesIn } from '../model/change.js';
import type { Candidate } from './candidate.js';
import { lineStartsOf, type Span, type Subject } from './subject.js';

/** One candidate for each hunk of the fix, which undoes that hunk alone. `before` is the file at the base. */
export function revertsOf(subject: Subject, before: string, hunks: readonly Hunk[]): Candidate[] {
  const [oldStarts, newStarts] = [lineStartsOf(before), lineStartsOf(subject.text)];
  const isTest = ({ start, count }: LineRange): boolean =>
    count > 0
      ? linesIn({ start, count }).some(subject.isTestLine)
      : [start, start + 1].every(subject.isTestLine);
  return hunks
    .filter(({ after }) => !isTest(after))
    .map((hunk) => {
      const { start, end } = spanOf(hunk.before, oldStarts);
      const replacement = before.slice(start, end);
      return {
        subject,
        generator: 'revert',
        operator: 'hunk',
        ...spanOf(hunk.after, newStarts),
        replacement,
      };
    });
}

function spanOf({ start, count }: LineRange, lineStarts: readonly number[]): Span {
  const first = count === 0 ? start : start - 1;
  const last = lineStarts.at(-1) ?? 0;
  return { start: lineStarts[first] ?? last, end: lineStarts[first + count] ?? last };
}
