import type { Recipe } from '../ecosystems/ecosystem.js';
import type { Probe } from '../model/result.js';
import type { Target, TestRun } from './test-run.js';
import type { SnapshotRequest } from './transplant.js';

export interface ProbeRequest {
  commit: string;
  purpose: Probe['purpose'];
  /** Empty to learn which tests there are. */
  targets: readonly Target[];
  /** With no targets: parts of the names of the only tests that matter. */
  titles?: readonly string[] | undefined;
  /** Overrides the prober's own setting. */
  filtered?: boolean;
  /** How often to run in the one snapshot, unless `until` says enough. */
  runs?: number;
  until?: (runs: readonly TestRun[]) => boolean;
  /** Tries this form alone. */
  form?: string | undefined;
  /** Also tries the recipes that can only prove a pass, and those that have been futile elsewhere. */
  lastResorts?: boolean;
  patched?: boolean;
  asOf?: string;
  mutant?: SnapshotRequest['mutant'];
  /** All the commits of the answer that this probe confirms. */
  confirms?: readonly string[] | undefined;
  /** Set for a probe that the search may turn out not to need. */
  speculation?: Speculation | undefined;
}

export interface Speculation {
  /** Cancels the probe. */
  signal: AbortSignal;
  /** The snapshot is built at once, but its tests wait for this. Rejects when the probe is cancelled. */
  isWanted: Promise<void>;
}

/** What is still of use about a recipe once its snapshot is gone. */
export type AppliedRecipe = Pick<
  Recipe,
  'variant' | 'alterations' | 'advice' | 'carry' | 'edits' | 'provesOnlyPass'
> & {
  resolvedAsOf?: string | undefined;
};

export interface ProbeResult {
  runs: TestRun[];
  /** Of the recipe that the rounds come from. */
  recipe: AppliedRecipe | undefined;
  /** That recipe's place among the snapshot's recipes. */
  rung: number;
  hasLastResort: boolean;
}

export function treatmentOf({
  variant: form,
  alterations,
  advice,
  carry,
  edits,
  provesOnlyPass,
  install,
}: Recipe): AppliedRecipe {
  return {
    variant: form,
    alterations,
    advice,
    carry,
    edits,
    provesOnlyPass,
    resolvedAsOf: install?.resolvedAsOf,
  };
}
