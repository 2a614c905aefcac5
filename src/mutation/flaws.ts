import type { Candidate } from './candidate.js';
import { repeats, syntaxErrorOf } from './filter.js';

const NAME = /\b[A-Za-z_]\w*/g;
const QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g;

/** What makes a model's mutant worth one more try, in words for the model. Undefined when nothing does. */
export async function flawOf(
  candidate: Candidate,
  earlier: readonly Candidate[],
): Promise<string | undefined> {
  const { subject, start, end, replacement } = candidate;
  const error = await syntaxErrorOf(candidate);
  if (error) return error;
  const unchanged = { ...candidate, replacement: subject.text.slice(start, end) };
  if (await repeats(candidate, [unchanged])) return 'It changed nothing.';
  if (await repeats(candidate, earlier)) return 'It was the same as an earlier one.';
  const known = new Set(subject.text.match(NAME));
  const newName = replacement
    .replace(QUOTED, '')
    .match(NAME)
    ?.find((name) => !known.has(name));
  return newName && 'It used a name that the file does not have.';
}
