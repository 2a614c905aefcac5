import { groupBy } from '../model/collections.js';
import type { Generator, GeneratorFigures, Mutant, Strength } from '../model/strength.js';

/** The parts of a strength report that are not counted from its mutants. */
export interface Circumstances extends Pick<Strength, 'model' | 'sources' | 'notes' | 'seconds'> {
  /** The generators that were used, and the seconds that each took. */
  generating: Partial<Record<Generator, number>>;
}

export function strengthOf(mutants: readonly Mutant[], { generating, ...rest }: Circumstances): Strength {
  const used = Object.entries(generating) as [Generator, number][];
  return {
    killed: mutants.filter(isCaught).length,
    survived: mutants.filter(({ status }) => status === 'survived').length,
    mutants: mutants.toSorted(
      (a, b) =>
        a.path.localeCompare(b.path) || a.start.line - b.start.line || a.start.column - b.start.column,
    ),
    generators: used.map(([generator, seconds]) => figuresOf(generator, mutants, seconds)),
    ...rest,
  };
}

/** The figures of one generator. The mutants may come from many strengths. */
export function figuresOf(generator: Generator, all: readonly Mutant[], seconds: number): GeneratorFigures {
  const mutants = all.filter((mutant) => mutant.generator === generator);
  const count = (wanted: Mutant['status']): number =>
    mutants.filter(({ status }) => status === wanted).length;
  const buildErrors: GeneratorFigures['buildErrors'] = {};
  for (const { buildError } of mutants)
    if (buildError) buildErrors[buildError] = (buildErrors[buildError] ?? 0) + 1;
  const counts = {
    generated: mutants.length,
    identical: count('identical'),
    duplicate: count('duplicate'),
    outside: count('outside'),
    notBuilt: count('not-built'),
    notRun: count('not-run'),
    killed: mutants.filter(isCaught).length,
    survived: count('survived'),
  };
  const ran = mutants.filter((mutant) => isCaught(mutant) || mutant.status === 'survived');
  const byEdit = [...groupBy(ran, ({ edit, operator }) => edit ?? operator)].sort(
    (a, b) => b[1].length - a[1].length,
  );
  const likeness = {
    failLikeBug: ran.filter(({ failsLikeBug }) => failsLikeBug).length,
    beyondRules: ran.filter(({ isBeyondRules }) => isBeyondRules).length,
    edits: Object.fromEntries(byEdit.map(([edit, own]) => [edit, own.length])),
  };
  const built = ran.length;
  const share = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);
  const rates = {
    // When nothing was built, only the syntax errors are known, so there is no rate.
    compilable: built === 0 && counts.notRun > 0 ? null : share(built, built + counts.notBuilt),
    duplicate: share(counts.duplicate, counts.generated),
    identical: share(counts.identical, counts.generated),
  };
  return { generator, ...counts, ...likeness, rates, buildErrors, seconds: Math.round(seconds * 100) / 100 };
}

export function isCaught({ status }: Pick<Mutant, 'status'>): boolean {
  return status === 'killed' || status === 'timed-out';
}
