import type { GeneratorFigures, ModelUse, Mutant, Strength } from '../model/strength.js';
import type { Table } from './study-tables.js';
import { counted, percent } from './survey-figures.js';

export const EQUIVALENT = 'Some may be equivalent to the fixed code, so that no test could catch them.';

export function scoreOf({ killed, survived }: Strength): string {
  return killed + survived === 0 ? 'no mutant was run' : `${killed} of ${killed + survived} caught`;
}

export function withStatus({ mutants }: Strength, wanted: Mutant['status']): Mutant[] {
  return mutants.filter(({ status }) => status === wanted);
}

export function placeOf({ path, start, generator, operator }: Mutant): string {
  return `${path}:${start.line} (${generator === 'revert' ? 'hunk reverted' : `${generator}: ${operator}`})`;
}

export function generatorTable(generators: readonly GeneratorFigures[]): Table {
  const rate = (share: number | null): string => (share === null ? '-' : percent(share));
  return {
    title: 'Mutants by generator',
    headings: [
      'Generator',
      'Made',
      'Identical',
      'Duplicate',
      'Outside',
      'Compilable',
      'Caught',
      'Seconds',
      'Compile errors',
    ],
    rows: generators.map(
      ({ generator, generated, outside, killed, survived, rates, buildErrors, seconds }) => [
        generator,
        String(generated),
        rate(rates.identical),
        rate(rates.duplicate),
        rate(generated > 0 ? outside / generated : null),
        rate(rates.compilable),
        `${killed} of ${killed + survived}`,
        seconds.toFixed(1),
        Object.entries(buildErrors)
          .map(([kind, count]) => `${count} ${kind}`)
          .join(', '),
      ],
    ),
  };
}

export function modelSentence(use: ModelUse): string {
  const requests = `${counted(use.requests, 'request')} (${use.cached} cached, ${use.failed} failed, ${use.malformed} malformed)`;
  return `${use.name}: ${requests}, ${counted(use.promptTokens, 'prompt token')}, ${counted(use.replyTokens, 'reply token')}.`;
}
