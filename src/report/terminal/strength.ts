import type { Mutant, Strength } from '../../model/strength.js';
import {
  EQUIVALENCE_CAVEAT,
  generatorTable,
  modelSentence,
  placeOf,
  scoreOf,
  withStatus,
} from '../strength-text.js';
import { tableText } from '../table.js';
import { plainLine } from '../terminal-text.js';
import { diffLines } from './impact.js';
import { type Colors, section } from './layout.js';

export function strengthLines(strength: Strength, colors: Colors): string[] {
  const listed = (title: string, mutants: readonly Mutant[]): string[] =>
    mutants.length === 0
      ? []
      : [
          title,
          ...mutants.flatMap((mutant) => [plainLine(placeOf(mutant)), ...diffLines(mutant.diff, colors)]),
          '',
        ];
  const lines = [
    ...listed(`These faults slip through. ${EQUIVALENCE_CAVEAT}`, withStatus(strength, 'survived')),
    ...listed('These passed the filters, and were not run.', withStatus(strength, 'not-run')),
    ...tableText(generatorTable(strength.generators)).split('\n').slice(2, -1),
    ...(strength.model ? [plainLine(modelSentence(strength.model), 400)] : []),
    ...strength.notes.map((note) => plainLine(note, 600)),
  ];
  return section(`Test strength: ${scoreOf(strength)}`, lines, colors);
}
