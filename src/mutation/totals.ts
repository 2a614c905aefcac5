import type { HuntResult } from '../model/result.js';
import { type GeneratorFigures, generatorSchema, type ModelUse, type Strength } from '../model/strength.js';
import { figuresOf } from './figures.js';

export interface MutantTotals {
  /** The number of results in which strength was measured. */
  cases: number;
  generators: GeneratorFigures[];
  models: ModelUse[];
}

const COUNTS = ['requests', 'cached', 'failed', 'malformed', 'promptTokens', 'replyTokens'] as const;

export function strengthsOf({ findings }: HuntResult): Strength[] {
  return findings.flatMap(({ strength }) => strength ?? []);
}

/** The mutants of one change. One that several findings share counts once; equal ones within a finding all count. */
export function mutantsOf(strengths: readonly Strength[]): Strength['mutants'] {
  const earlier = new Set<string>();
  return strengths.flatMap(({ mutants }) => {
    const fresh = mutants.filter((mutant) => !earlier.has(JSON.stringify(mutant)));
    for (const mutant of fresh) earlier.add(JSON.stringify(mutant));
    return fresh;
  });
}

/** Each generator's figures over many changes, so that models and prompts can be compared. */
export function mutantTotals(results: readonly HuntResult[]): MutantTotals | undefined {
  const changes = results.map(strengthsOf).filter(({ length }) => length > 0);
  if (changes.length === 0) return undefined;
  const mutants = changes.flatMap(mutantsOf);
  const firsts = changes.flatMap((strengths) => strengths.slice(0, 1));
  const generators = generatorSchema.options.flatMap((name) => {
    const uses = firsts.flatMap((one) => one.generators).filter(({ generator }) => generator === name);
    const seconds = uses.reduce((sum, use) => sum + use.seconds, 0);
    return uses.length > 0 ? figuresOf(name, mutants, seconds) : [];
  });
  const models = new Map<string, ModelUse>();
  for (const use of firsts.flatMap(({ model }) => model ?? [])) {
    const total = { ...use };
    for (const count of COUNTS) total[count] += models.get(use.name)?.[count] ?? 0;
    models.set(use.name, total);
  }
  return { cases: changes.length, generators, models: [...models.values()] };
}
