import type { Overlay } from '../model/overlay.js';
import type { FailureStage, Recipe, VariantId } from '../model/recipe.js';
import type { CommitInfo } from '../model/result.js';
import type { Purpose } from './purposes.js';
import type { Speculation } from './schedule/speculative-probe.js';
import type { Target, TestRun } from './test-run.js';

/** Runs tests at one commit. Every layer of a probe has this shape, and wraps the next. */
export type Prober = (request: ProbeRequest) => Promise<ProbeResult>;

/** How all the probes of one prober run the tests. */
export interface RunSettings {
  /** The variant that ran the tests at the fix. Undefined until they have run there. */
  readonly variant: VariantId | undefined;
  /** Which of that variant's recipes it was. Those before it failed there. */
  readonly recipeIndex?: number;
  /** Whether the runner is asked for the targets alone, rather than for their whole files. */
  readonly filtered: boolean;
  /** A runner that loads every sample or case file may take minutes over them, whichever test it is asked for. */
  readonly hasOnlyChangedSamples?: boolean;
  /** When a run of the targets, or of their whole files, counts as a hang. `brief` is for a bug that is known to be one. */
  readonly hangLimitsMs: Readonly<Record<'filtered' | 'whole' | 'brief', number>>;
  /** Asked before the result of any other variant is reported. */
  accepts(variant: VariantId): Promise<boolean>;
}

export interface ProbeRequest {
  commit: string;
  /** Needed only for a commit outside the fix's history, such as the tip of a release branch. */
  info?: CommitInfo | undefined;
  purpose: Purpose;
  /** Empty to learn which tests there are. */
  targets: readonly Target[];
  /** With no targets: parts of the names of the only tests that matter. */
  titles?: readonly string[] | undefined;
  /** Overrides the setting of the same name. */
  filtered?: boolean;
  /** How often to run in the one snapshot, unless `until` says that it is enough. */
  runs?: number;
  until?: (runs: readonly TestRun[]) => boolean;
  /** Tries this variant alone. */
  variant?: VariantId | undefined;
  /** Which of the snapshot's recipes to run. The fallback layer sets it, unless the purpose is `last-only`. */
  recipeIndex?: number | undefined;
  /** How a later commit was run. What that needed, an older one nearly always needs too, so it is tried first. */
  likely?: RecipeChoice | undefined;
  /** Also tries the recipes that can only prove a pass, and those that have been useless elsewhere. */
  lastResorts?: boolean;
  overlay?: Overlay | undefined;
  /** Resolves unlocked dependencies as of this date, rather than the commit's own. */
  asOf?: string;
  /** All the commits of the answer that this probe confirms. */
  confirms?: readonly string[] | undefined;
  /** Set for a probe that may turn out not to be needed. */
  speculation?: Speculation | undefined;
}

/** What is still of use about a recipe once its snapshot is gone. */
export interface AppliedRecipe
  extends Pick<
    Recipe,
    'variant' | 'alterations' | 'advice' | 'carry' | 'edits' | 'provesOnlyPass' | 'toolchain'
  > {
  resolvedAsOf?: string | undefined;
}

/** How a commit was run. */
export interface RecipeChoice {
  /** Undefined when the snapshot stopped before it had any recipe. */
  recipe: AppliedRecipe | undefined;
  recipeIndex: number;
  /** Whether asking again with `lastResorts` would try anything more. */
  hasLastResort: boolean;
}

export interface ProbeResult extends RecipeChoice {
  runs: [TestRun, ...TestRun[]];
  /** Set when another recipe might do better. */
  failedAt: FailureStage | undefined;
  /** Every recipe that the snapshot offers, in order. Empty for a cached result. */
  offered: readonly Recipe[];
  /** The runs of the recipes that were tried and set aside. */
  discarded: readonly TestRun[];
}
