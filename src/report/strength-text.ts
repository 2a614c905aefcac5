import type { GeneratorFigures, ModelUse, Mutant, Strength } from '../model/strength.js';
import { counted, percent } from './survey-figures.js';
import type { Table } from './table.js';

type StrengthParts = { title: string; survivors: Mutant[]; figures: Table; modelUse: string[] };

export const EQUIVALENCE_CAVEAT =
  'Some may be equivalent to the fixed code, so that no test could catch them.';

/** The parts of a strength report that every format shows. */
export function strengthParts(strength: Strength): StrengthParts {
  const { killed, survived, mutants, generators, model } = strength;
  const score = killed + survived === 0 ? 'no mutant was run' : `${killed} of ${killed + survived} caught`;
  return {
    title: `Test strength: ${score}`,
    survivors: mutants.filter(({ status }) => status === 'survived'),
    figures: generatorTable(generators),
    modelUse: model ? [modelSentence(model)] : [],
  };
}

export function placeOf({ path, start, generator, operator }: Mutant): string {
  return `${path}:${start.line} (${generator === 'revert' ? 'hunk reverted' : `${generator}: ${operator}`})`;
}

const GENERATOR_COLUMNS: Record<string, (figures: GeneratorFigures) => string> = {
  Generator: ({ generator }) => generator,
  Made: ({ generated }) => String(generated),
  Identical: ({ rates }) => rate(rates.identical),
  Duplicate: ({ rates }) => rate(rates.duplicate),
  Outside: ({ generated, outside }) => rate(generated > 0 ? outside / generated : null),
  Compilable: ({ rates }) => rate(rates.compilable),
  Caught: ({ killed, survived }) => `${killed} of ${killed + survived}`,
  'Like the bug': ({ failLikeBug }) => String(failLikeBug ?? '-'),
  'Beyond the rules': ({ generator, beyondRules }) =>
    String((generator === 'model' ? beyondRules : undefined) ?? '-'),
  'Kinds of edit': ({ edits }) => (edits ? String(Object.keys(edits).length) : '-'),
  Seconds: ({ seconds }) => seconds.toFixed(1),
  'Compile errors': ({ buildErrors }) =>
    Object.entries(buildErrors)
      .map(([kind, count]) => `${count} ${kind}`)
      .join(', '),
};

export function generatorTable(generators: readonly GeneratorFigures[]): Table {
  const rows = generators.map((figures) => Object.values(GENERATOR_COLUMNS).map((cell) => cell(figures)));
  return { title: 'Mutants by generator', headings: Object.keys(GENERATOR_COLUMNS), rows };
}

function rate(share: number | null): string {
  return share === null ? '-' : percent(share);
}

export function modelSentence(use: ModelUse): string {
  const requests = `${counted(use.requests, 'request')} (${use.cached} cached, ${use.failed} failed, ${use.malformed} malformed)`;
  return `${use.name}: ${requests}, ${counted(use.promptTokens, 'prompt token')}, ${counted(use.replyTokens, 'reply token')}.`;
}
