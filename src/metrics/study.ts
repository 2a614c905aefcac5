import { groupBy } from '../model/collections.js';
import type { HuntResult } from '../model/result.js';
import { FIGURES, type Figures } from '../model/survey.js';
import { type MutantTotals, mutantTotals } from '../mutation/totals.js';
import { type Spread, spreadOf, tally } from './statistics.js';
import { type StopCause, stopCauseOf } from './stop-causes.js';

/** One bug. The first row has its strongest verdict. */
export interface StudiedCase {
  rows: readonly { repo: string; verdict: string }[];
  result?: HuntResult | undefined;
}

export interface ProjectFigures {
  project: string;
  cases: number;
  verdicts: Record<string, number>;
  stops: Partial<Record<StopCause, number>>;
  /** The cases with every ancestor replayed, which `figures` rest on. */
  replayed: number;
  figures?: Record<keyof Figures, Spread>;
}

export interface Study {
  projects: ProjectFigures[];
  overall: ProjectFigures;
  /** Set when the batch measured test strength. */
  mutants?: MutantTotals | undefined;
}

/** The tables of Maes-Bermejo et al., from a batch. */
export function studyOf(cases: readonly StudiedCase[]): Study {
  const byProject = groupBy(cases, ({ rows }) => rows[0]?.repo ?? '');
  return {
    projects: [...byProject.keys()].sort().map((name) => figuresOf(name, byProject.get(name) ?? [])),
    overall: figuresOf('All', cases),
    mutants: mutantTotals(cases.flatMap(({ result }) => result ?? [])),
  };
}

function figuresOf(project: string, cases: readonly StudiedCase[]): ProjectFigures {
  const searched = cases.flatMap(({ result }) => (result && !result.label ? [result] : []));
  const whole = searched
    .flatMap(({ transplantability }) => transplantability ?? [])
    .filter(({ replayed, ancestors }) => replayed === ancestors);
  const spreads = FIGURES.map((figure) => [figure, spreadOf(whole.map((one) => one[figure]))]);
  return {
    project,
    cases: cases.length,
    verdicts: tally(cases.map(({ rows }) => rows[0]?.verdict ?? 'error')),
    stops: tally(searched.map((result) => stopCauseOf(result, result.findings[0]))),
    replayed: whole.length,
    ...(whole.length > 0 ? { figures: Object.fromEntries(spreads) } : {}),
  };
}
