import { readdirSync } from 'node:fs';
import type { Recipe } from '../model/recipe.js';
import { SnapshotFolder } from '../snapshots/snapshot.js';
import { failureStageOf, hasRun } from './failure-stage.js';
import type { IsolationPolicy } from './isolation.js';
import type { AppliedRecipe, ProbeRequest, ProbeResult, Prober } from './request.js';
import { runTests, type TestRun } from './test-run.js';
import { type TransplantSetup, transplantInto } from './transplant.js';

interface Setup extends TransplantSetup {
  isolation: IsolationPolicy;
}

/** The innermost layer: builds a snapshot by one recipe, runs the tests in it, and removes it. */
export function inSnapshot(setup: Setup): Prober {
  const { context, harness } = setup;
  return async (request) => {
    const { recipeIndex = 0, purpose, speculation } = request;
    const sharing = setup.isolation.snapshotFor(purpose);
    const snapshot = new SnapshotFolder(context.workspace, harness, sharing, speculation?.signal);
    try {
      const offered = await transplantInto(snapshot, setup, request);
      const recipe = offered[recipeIndex];
      if (recipe) await snapshot.prepare(recipe, context.change.fix, setup.suite.files[0] ?? '');
      const outcome =
        snapshot.stop || !recipe ? stopped(snapshot) : await runRepeatedly(snapshot, recipe, setup, request);
      const choice = { recipe: recipe && applied(recipe), recipeIndex, hasLastResort: false };
      return { ...outcome, ...choice, offered, discarded: [] };
    } finally {
      await snapshot.remove();
    }
  };
}

function stopped({ stop, stages }: SnapshotFolder): Pick<ProbeResult, 'runs' | 'failedAt'> {
  return { runs: [{ files: new Map(), stop, stages }], failedAt: stop?.stage };
}

async function runRepeatedly(
  snapshot: SnapshotFolder,
  recipe: Recipe,
  { context, suite, settings, isolation }: Setup,
  request: ProbeRequest,
): Promise<Pick<ProbeResult, 'runs' | 'failedAt'>> {
  const { targets, titles, filtered = settings.filtered, runs: wanted = 1 } = request;
  const files = suite.files.filter((file) => !filtered || targets.some((target) => target.file === file));
  const { isTestSide } = context.project;
  const runOnce = (index: number): Promise<TestRun> => {
    const isBrief = filtered && isolation.mayCutHangShort(request, index);
    const timeLimitMs = settings.hangLimitsMs[isBrief ? 'brief' : filtered ? 'filtered' : 'whole'];
    return isolation.run(request, index, async () => ({
      ...(await runTests(snapshot, recipe, { files, targets, titles, filtered, timeLimitMs, isTestSide })),
      tookShortcut: isBrief || undefined,
    }));
  };

  await request.speculation?.isWanted;
  const first = await runOnce(0);
  if ([...first.files.values()].some(({ tests }) => tests.size === 0)) await snapshot.checkSource(recipe);
  if (snapshot.stop) return stopped(snapshot);
  const trace = request.purpose === 'trace' ? readdirSync(snapshot.traceFolder) : undefined;
  const runs: ProbeResult['runs'] = [{ ...first, trace, stages: [...snapshot.stages, ...first.stages] }];
  const failedAt = failureStageOf(first, targets);
  while (hasRun(failedAt) && runs.length < wanted && !request.until?.(runs))
    runs.push(await runOnce(runs.length));
  return { runs, failedAt };
}

function applied(recipe: Recipe): AppliedRecipe {
  const { variant, alterations, advice, carry, edits, provesOnlyPass, toolchain, install } = recipe;
  return {
    variant,
    alterations,
    advice,
    carry,
    edits,
    provesOnlyPass,
    toolchain,
    resolvedAsOf: install?.resolvedAsOf,
  };
}
