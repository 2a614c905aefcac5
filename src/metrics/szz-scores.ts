import { mean } from './statistics.js';

export interface SzzCase {
  repo: string;
  fix: string;
  /** The confirmed culprits. */
  proven: string[];
  /** For each variant or tool, the commits that it blames. An id may be abbreviated. */
  blamed: Record<string, string[]>;
}

export interface SzzScore {
  variant: string;
  hits: number;
  hitRate: number;
  candidatesPerBug: number;
}

export interface SzzComparison {
  scores: SzzScore[];
  missedByAll: SzzCase[];
  cases: SzzCase[];
}

export function isHit({ proven, blamed }: SzzCase, variant: string): boolean {
  return (blamed[variant] ?? []).some((id) => proven.some((commit) => commit.startsWith(id)));
}

/** A bug that a tool gives no answer for counts as a miss with no candidates. */
export function compareSzz(cases: SzzCase[], variants: readonly string[]): SzzComparison {
  const scores = variants.map((variant) => {
    const hits = cases.filter((one) => isHit(one, variant)).length;
    const candidatesPerBug = mean(cases.map(({ blamed }) => blamed[variant]?.length ?? 0));
    return { variant, hits, hitRate: hits / cases.length, candidatesPerBug };
  });
  return {
    scores,
    missedByAll: cases.filter((one) => !variants.some((variant) => isHit(one, variant))),
    cases,
  };
}
