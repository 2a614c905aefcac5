import { linesIn } from '../model/change.js';
import { shuffled } from '../model/shuffle.js';
import { ancestorsOf, descendantsOf, type SyntaxNode } from '../transplant/syntax/node.js';
import type { Draft } from './draft.js';
import { OPERATORS } from './operators.js';
import type { Subject } from './subject.js';

const NOT_RUN_AS_CODE =
  /^(?:import_\w+|package_clause|use_declaration|(?:marker_)?annotation|decorator|(?:inner_)?attribute_item|type_(?:annotation|alias_declaration|arguments)|literal_type|interface_declaration|field_declaration_list)$/;
// A longer node that merely holds a fixed line is mostly code that the fix left alone.
const MOST_OTHER_LINES = 2;

/** Every operator's edits of the subject's lines. */
export function ruleMutantsOf(subject: Subject): Draft[] {
  if (!subject.file) return [];
  const language = subject.path.slice(subject.path.lastIndexOf('.') + 1);
  const isOnLines = ({ line, endLine }: SyntaxNode): boolean => {
    const count = endLine - line + 1;
    if (count > subject.lines.size + MOST_OTHER_LINES) return false;
    const others = linesIn({ start: line, count }).filter((one) => !subject.lines.has(one)).length;
    return others < count && others <= MOST_OTHER_LINES;
  };
  return descendantsOf(subject.file.root)
    .filter((node) => isOnLines(node) && !ancestorsOf(node).some(({ type }) => NOT_RUN_AS_CODE.test(type)))
    .flatMap((node) =>
      Object.entries(OPERATORS).flatMap(([operator, replacementsOf]) =>
        replacementsOf(node, language)
          .filter((replacement) => replacement !== node.text)
          .map(
            (replacement): Draft => ({
              subject,
              generator: 'rule',
              operator,
              start: node.start,
              end: node.end,
              replacement,
            }),
          ),
      ),
    );
}

/** One of each operator in turn, so that a limit leaves every kind of fault represented. */
export function inTurns(drafts: readonly Draft[], seed: number): Draft[] {
  const turns = new Map<string, number>();
  return shuffled(
    drafts,
    seed,
    ({ subject, start, replacement }) => `${subject.path} ${start} ${replacement}`,
  )
    .map((draft) => {
      const turn = (turns.get(draft.operator) ?? 0) + 1;
      turns.set(draft.operator, turn);
      // The reverts are faults that were really made, so they get two turns in one and win a tie.
      return { draft, turn: draft.generator === 'revert' ? turn / 2 - 0.25 : turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ draft }) => draft);
}
