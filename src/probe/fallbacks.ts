import type { MissingNames } from '../context/missing-names.js';
import type { Recipe } from '../model/recipe.js';
import { digestOf } from '../process/disk-cache.js';
import { signatureIn } from '../verdict/judge.js';
import { hasRun, progressOf } from './failure-stage.js';
import { isFutile } from './futile-recipes.js';
import { PURPOSES } from './purposes.js';
import type { ProbeRequest, ProbeResult, Prober, RecipeChoice, RunSettings } from './request.js';
import { judgeIn, resultIn, symptomsIn } from './test-run.js';

export interface FallbackMemory {
  /** By commit. */
  lastChoices: Map<string, RecipeChoice>;
  /** How often a variant has left a symptom as it was. Negative for good once it has changed that symptom. */
  uselessTries: Map<string, number>;
  /** The recipes' results in each search probe that gave no answer, so that its last resorts need not repeat them. */
  failedTries: Map<string, Map<number, ProbeResult>>;
}

const MAX_USELESS_TRIES = 2;

/** Tries one recipe after another until the tests run, and reports the one that got furthest. */
export function withFallbacks(
  next: Prober,
  settings: RunSettings,
  memory: FallbackMemory,
  missingNames: MissingNames,
): Prober {
  return async (request) => {
    const { commit, purpose, targets, overlay, lastResorts } = request;
    const key = digestOf([commit, purpose, targets.map(({ file, name }) => [file, name]), overlay]);
    const earlier = lastResorts ? memory.failedTries.get(key) : undefined;
    memory.failedTries.delete(key);
    const tries = new Map<number, ProbeResult>();
    const tryRecipe = async (recipeIndex: number): Promise<ProbeResult> => {
      const result =
        tries.get(recipeIndex) ??
        withoutTime(earlier?.get(recipeIndex)) ??
        (await next({ ...request, recipeIndex }));
      tries.set(recipeIndex, result);
      return result;
    };
    const cannotHelp = (recipe: Recipe): Promise<boolean> =>
      isFutile(recipe, [...tries.values()], request, missingNames);
    const best =
      (await byLastChoice(request, tryRecipe, memory.lastChoices.get(commit))) ??
      (await byChoiceAtFix(request, tryRecipe, settings)) ??
      (await byLikelyChoice(request, tryRecipe, settings)) ??
      (await byEachRecipe(request, tryRecipe, settings, memory, cannotHelp));
    if (purpose === 'search' && best.failedAt && best.hasLastResort) memory.failedTries.set(key, tries);
    return {
      ...best,
      discarded: [...tries.values()].flatMap(({ runs }) => (runs === best.runs ? [] : runs)),
    };
  };
}

/** Its time has been counted already. */
function withoutTime(result: ProbeResult | undefined): ProbeResult | undefined {
  const [run] = result?.runs ?? [];
  const stages = run?.stages.map((stage) => ({ ...stage, seconds: 0 })) ?? [];
  return result && run && { ...result, runs: [{ ...run, stages }] };
}

/** A result from a variant that was not asked for is reported only if the settings accept that variant. */
export async function mayReport(
  { recipe, failedAt }: ProbeResult,
  request: ProbeRequest,
  settings: RunSettings,
): Promise<boolean> {
  if (!recipe || !hasRun(failedAt) || recipe.variant === (request.variant ?? settings.variant)) return true;
  return settings.accepts(recipe.variant);
}

type TryRecipe = (recipeIndex: number) => Promise<ProbeResult>;

async function byLastChoice(
  { purpose, recipeIndex }: ProbeRequest,
  tryRecipe: TryRecipe,
  last: RecipeChoice | undefined,
): Promise<ProbeResult | undefined> {
  const { recipes } = PURPOSES[purpose];
  const known = recipeIndex ?? last?.recipeIndex;
  if (recipes === 'last-only' && known !== undefined) return tryRecipe(known);
  if (recipes !== 'last-first' || !last?.recipeIndex) return undefined;
  // The recipes before this one have failed here already.
  const result = await tryRecipe(last.recipeIndex);
  const worksAgain = result.failedAt === undefined && result.recipe?.variant === last.recipe?.variant;
  return worksAgain ? { ...result, hasLastResort: last.hasLastResort } : undefined;
}

async function byChoiceAtFix(
  { purpose, variant }: ProbeRequest,
  tryRecipe: TryRecipe,
  settings: RunSettings,
): Promise<ProbeResult | undefined> {
  if (purpose !== 'control' || !settings.recipeIndex || variant !== settings.variant) return undefined;
  const result = await tryRecipe(settings.recipeIndex);
  return result.failedAt === undefined && result.recipe?.variant === variant ? result : undefined;
}

async function byLikelyChoice(
  request: ProbeRequest,
  tryRecipe: TryRecipe,
  settings: RunSettings,
): Promise<ProbeResult | undefined> {
  const { likely, variant, lastResorts } = request;
  if (!likely?.recipeIndex || variant !== undefined || lastResorts) return undefined;
  const result = await tryRecipe(likely.recipeIndex);
  const { recipe, failedAt, runs } = result;
  const isSameWay = recipe?.variant === likely.recipe?.variant && !recipe?.provesOnlyPass;
  // A pass ends the search below it, so it must come from the plainest recipe that gives one.
  const showsBug = request.targets.every((target) => judgeIn(runs[0], target).outcome === 'fail');
  const counts =
    isSameWay && failedAt === undefined && showsBug && (await mayReport(result, request, settings));
  return counts ? { ...result, hasLastResort: likely.hasLastResort } : undefined;
}

async function byEachRecipe(
  request: ProbeRequest,
  tryRecipe: TryRecipe,
  settings: RunSettings,
  { uselessTries }: FallbackMemory,
  cannotHelp: (recipe: Recipe) => Promise<boolean>,
): Promise<ProbeResult> {
  const { targets, purpose, lastResorts } = request;
  const maySkip = PURPOSES[purpose].recipes === 'useful' && !lastResorts;
  let best = await tryRecipe(0);
  let hasSkipped = false;
  const tried = new Set([best.offered[0]?.identity]);
  for (const [index, recipe] of best.offered.entries()) {
    if (best.failedAt === undefined) break;
    const mayHelp = !tried.has(recipe.identity) && recipe.helpsWith.includes(best.failedAt);
    if (!mayHelp || !isAllowed(recipe, request) || (await cannotHelp(recipe))) continue;
    // A probe that may yet be cancelled must not change what later probes skip.
    await request.speculation?.isWanted;
    tried.add(recipe.identity);
    const symptoms = symptomsIn(best.runs[0], targets);
    const remedy = `${recipe.variant} ${symptoms}`;
    const useless = uselessTries.get(remedy) ?? 0;
    if (maySkip && useless >= MAX_USELESS_TRIES) {
      hasSkipped = true;
      continue;
    }
    const result = await tryRecipe(index);
    const isUseless = symptomsIn(result.runs[0], targets) === symptoms;
    uselessTries.set(remedy, isUseless ? useless + 1 : Number.NEGATIVE_INFINITY);
    if (improvesOn(best, result, request) && (await mayReport(result, request, settings))) best = result;
  }
  return { ...best, hasLastResort: hasSkipped || best.offered.some(({ provesOnlyPass }) => provesOnlyPass) };
}

function isAllowed({ variant, provesOnlyPass }: Recipe, request: ProbeRequest): boolean {
  if (request.variant !== undefined) return variant === request.variant;
  return !provesOnlyPass || request.lastResorts === true;
}

function improvesOn(best: ProbeResult, next: ProbeResult, { targets }: ProbeRequest): boolean {
  if (next.recipe?.provesOnlyPass)
    return next.runs.some((run) => targets.some((target) => resultIn(run, target).status === 'passed'));
  // What the test itself lacks says more than what a helper or a configuration does.
  const stopsInTest = ({ runs: [run] }: ProbeResult): boolean =>
    targets.some((target) => signatureIn(resultIn(run, target))?.testLine);
  if (next.failedAt === 'test-build' && best.failedAt === 'test-build')
    return stopsInTest(next) && !stopsInTest(best);
  return progressOf(next.failedAt) > progressOf(best.failedAt);
}
