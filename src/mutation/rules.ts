import { languageOf } from '../ecosystems/table.js';
import { linesIn } from '../model/change.js';
import { shuffled } from '../model/shuffle.js';
import { ancestorsOf, descendantsOf, isKind, type SyntaxNode } from '../syntax/node.js';
import type { Candidate } from './candidate.js';
import { OPERATORS } from './operators.js';
import type { Subject } from './subject.js';

// A longer node that merely holds a fixed line is mostly code that the fix left alone.
const MAX_OTHER_LINES = 2;

/** Every operator's edits of the subject's lines. */
export function ruleMutantsOf(subject: Subject): Candidate[] {
  const language = languageOf(subject.path);
  if (!subject.file || !language) return [];
  const isOnLines = ({ line, endLine }: SyntaxNode): boolean => {
    const count = endLine - line + 1;
    if (count > subject.lines.size + MAX_OTHER_LINES) return false;
    const others = linesIn({ start: line, count }).filter((one) => !subject.lines.has(one)).length;
    return others < count && others <= MAX_OTHER_LINES;
  };
  return descendantsOf(subject.file.root)
    .filter((node) => isOnLines(node) && !ancestorsOf(node).some((outer) => isKind(outer, 'inert')))
    .flatMap((node) =>
      Object.entries(OPERATORS).flatMap(([operator, replacementsOf]) =>
        replacementsOf(node, language.mutation)
          .filter((replacement) => replacement !== node.text)
          .map((replacement): Candidate => {
            const { start, end } = node;
            return { subject, generator: 'rule', operator, start, end, replacement };
          }),
      ),
    );
}

/** Orders candidates so that the operators take turns, and a limit still leaves every kind of fault. */
export function inTurns(candidates: readonly Candidate[], seed: number): Candidate[] {
  const turns = new Map<string, number>();
  return shuffled(
    candidates,
    seed,
    ({ subject, start, replacement }) => `${subject.path} ${start} ${replacement}`,
  )
    .map((candidate) => {
      const turn = (turns.get(candidate.operator) ?? 0) + 1;
      turns.set(candidate.operator, turn);
      // The reverts are faults that were really made, so they get two turns in one and win a tie.
      return { candidate, turn: candidate.generator === 'revert' ? turn / 2 - 0.25 : turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ candidate }) => candidate);
}
