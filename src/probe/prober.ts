import { MissingNames } from '../context/missing-names.js';
import type { ProbeContext } from '../context/stage-contexts.js';
import type { Harness } from '../ecosystems/ecosystem.js';
import { isEmpty, NO_OVERLAY } from '../model/overlay.js';
import type { ResultCache } from './cache/result-cache.js';
import { withCache } from './cache/with-cache.js';
import { inSnapshot } from './execute.js';
import { type FallbackMemory, withFallbacks } from './fallbacks.js';
import { IsolationPolicy } from './isolation.js';
import { type ProbeLog, withLog } from './log.js';
import { PURPOSES } from './purposes.js';
import type { ProbeRequest, Prober, RecipeChoice, RunSettings } from './request.js';
import type { TransplantedSuite } from './transplant.js';

export function probersFor(
  context: ProbeContext,
  suite: TransplantedSuite,
  cache: ResultCache,
  log: ProbeLog,
): SuiteProbers[] {
  return suite.harnesses.map((harness) => new SuiteProbers(context, suite, harness, cache, log));
}

/** Makes the probers for one suite under one harness, and owns what they learn from one probe to the next. */
export class SuiteProbers {
  readonly isolation: IsolationPolicy;
  /** How many of its snapshots to work on at once. */
  readonly jobs: number;
  readonly missingNames: MissingNames;
  private readonly memory: FallbackMemory = {
    lastChoices: new Map(),
    uselessTries: new Map(),
    failedTries: new Map(),
  };

  constructor(
    private readonly context: ProbeContext,
    readonly suite: TransplantedSuite,
    readonly harness: Harness,
    readonly cache: ResultCache,
    private readonly log: ProbeLog,
  ) {
    this.jobs = context.config.jobs ?? (harness.buildsIncrementally ? 1 : context.workspace.jobs);
    this.missingNames = new MissingNames(context, suite);
    this.isolation = new IsolationPolicy(context.notes, harness.buildsIncrementally);
    // An exit code cannot tell a port that another run holds from the bug.
    if (harness.exitCodeOnly) this.isolation.forbidOverlap();
  }

  /** A request passes through these layers from the last to the first. */
  proberWith(settings: RunSettings): Prober {
    const { context, suite, harness, isolation } = this;
    let prober = inSnapshot({ context, suite, harness, settings, isolation });
    prober = withFallbacks(prober, settings, this.memory, this.missingNames);
    prober = withCache(prober, settings, this.cache, (request) => this.setupKey(request, settings));
    prober = this.withChoicesKept(prober, settings);
    return withLog(prober, this.log, context);
  }

  /** How a commit was last run, leaving experiments aside. */
  lastChoiceAt(commit: string): RecipeChoice | undefined {
    return this.memory.lastChoices.get(commit);
  }

  isCached(request: ProbeRequest, settings: RunSettings): Promise<boolean> {
    return this.cache.has(request, this.setupKey(request, settings));
  }

  private setupKey({ overlay = NO_OVERLAY }: ProbeRequest, settings: RunSettings): unknown {
    const { variant, filtered, hasOnlyChangedSamples } = settings;
    const { ownWay, toolbox } = this.harness;
    // Workflows are not among the cache's conditions, but they shape such a harness.
    const own = ownWay ? [ownWay, toolbox?.key, this.context.project.ownCommands()] : [];
    return [
      this.suite.harnesses.indexOf(this.harness),
      variant,
      filtered,
      hasOnlyChangedSamples,
      isEmpty(overlay) ? [] : overlay,
      ...own,
    ];
  }

  private withChoicesKept(next: Prober, settings: RunSettings): Prober {
    return async (request) => {
      const result = await next(request);
      const { recipe, recipeIndex, hasLastResort } = result;
      const isUsualVariant = (request.variant ?? settings.variant) === settings.variant;
      await request.speculation?.isWanted;
      if (PURPOSES[request.purpose].isOwnResult && isUsualVariant)
        this.memory.lastChoices.set(request.commit, { recipe, recipeIndex, hasLastResort });
      return result;
    };
  }
}
