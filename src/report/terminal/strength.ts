import type { Mutant, Strength } from '../../model/strength.js';
import { EQUIVALENCE_CAVEAT, placeOf, strengthParts } from '../strength-text.js';
import { tableText } from '../table.js';
import { plainLine } from '../terminal-text.js';
import { diffLines } from './impact.js';
import { type Colors, section } from './layout.js';

export function strengthLines(strength: Strength, colors: Colors): string[] {
  const { title, survivors, figures, modelUse } = strengthParts(strength);
  const notRun = strength.mutants.filter(({ status }) => status === 'not-run');
  const describe = (mutant: Mutant): string[] => [
    plainLine(placeOf(mutant)),
    ...diffLines(mutant.diff, colors),
  ];
  const listed = (heading: string, mutants: readonly Mutant[]): string[] =>
    mutants.length === 0 ? [] : [heading, ...mutants.flatMap(describe), ''];
  const lines = [
    ...listed(`These faults slip through. ${EQUIVALENCE_CAVEAT}`, survivors),
    ...listed('These passed the filters, and were not run.', notRun),
    ...tableText(figures).split('\n').slice(2, -1),
    ...modelUse.map((sentence) => plainLine(sentence, 400)),
    ...strength.notes.map((note) => plainLine(note, 600)),
  ];
  return section(title, lines, colors);
}
