import type { Mutant, Strength } from '../model/strength.js';
import { EQUIVALENT, generatorTable, modelSentence, placeOf, scoreOf, withStatus } from './strength-text.js';
import { tableText } from './study-tables.js';
import { diffLines } from './terminal-impact.js';
import { type Colors, section } from './terminal-layout.js';
import { plainLine } from './terminal-text.js';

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
    ...listed(`These faults slip through. ${EQUIVALENT}`, withStatus(strength, 'survived')),
    ...listed('These passed the filters, and were not run.', withStatus(strength, 'not-run')),
    ...tableText(generatorTable(strength.generators)).split('\n').slice(2, -1),
    ...(strength.model ? [plainLine(modelSentence(strength.model), 400)] : []),
    ...strength.notes.map((note) => plainLine(note, 600)),
  ];
  return section(`Test strength: ${scoreOf(strength)}`, lines, colors);
}
