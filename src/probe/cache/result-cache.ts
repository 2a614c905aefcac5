import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { resultsOnDisk } from '../../context/caches.js';
import type { CacheContext } from '../../context/stage-contexts.js';
import { digestOf } from '../../process/disk-cache.js';
import { isClear } from '../../verdict/judge.js';
import { PURPOSES } from '../purposes.js';
import type { ProbeRequest, ProbeResult } from '../request.js';
import { judgeIn, reportedTests, resultIn, type TestRun, timedOut } from '../test-run.js';
import type { TransplantedSuite } from '../transplant.js';
import { type Conditions, conditionsOf } from './conditions.js';
import { fromStored, storedResultSchema, toStored } from './stored-result.js';

const entrySchema = z.object({ answer: storedResultSchema, carried: z.string(), fixContent: z.string() });
const INFRA_ERROR =
  /download|network|\bhttps?:|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|ECONN|EADDRINUSE|in use|resolve dep|stopped after|killed|memory|exit code none/i;

export async function openResultCache(context: CacheContext, suite: TransplantedSuite): Promise<ResultCache> {
  return new ResultCache(context.config.cache === false ? undefined : await conditionsOf(context, suite));
}

/** The probe results that earlier hunts got for one suite. With no `conditions`, nothing is cached. */
export class ResultCache {
  private readonly disk = resultsOnDisk();
  /** One run must not count as two, so a hunt reads an entry once, and never one that it wrote. */
  private readonly used = new Set<string>();
  private allowsOutdatedListing = true;
  private generation: Promise<string | undefined> | undefined;
  private searched: Promise<Set<string>> | undefined;

  constructor(private conditions: Conditions | undefined) {}

  async read(request: ProbeRequest, setupKey: unknown): Promise<ProbeResult | undefined> {
    const key = await this.keyOf(request, setupKey);
    const entry = await this.entryAt(key);
    if (!key || !entry) return undefined;
    const isOutdated = isListing(request) && entry.fixContent !== this.conditions?.fixContent;
    if (isOutdated && !this.allowsOutdatedListing) return undefined;
    await request.speculation?.isWanted;
    this.used.add(key);
    return fromStored(entry.answer, request.targets, isOutdated);
  }

  async has(request: ProbeRequest, setupKey: unknown): Promise<boolean> {
    return (await this.entryAt(await this.keyOf(request, setupKey))) !== undefined;
  }

  async write(request: ProbeRequest, setupKey: unknown, result: ProbeResult): Promise<void> {
    const key = await this.keyOf(request, setupKey);
    const allRuns = [...result.discarded, ...result.runs];
    if (!key || this.used.has(key) || allRuns.some((run) => mayBeInfraError(run, request))) return;
    // Someone who sees a failure at the fix will mend their machine and try again, so it must run again.
    if (request.commit === this.conditions?.fix && !result.runs.every(passes)) return;
    await request.speculation?.isWanted;
    this.used.add(key);
    await this.disk.write(key, {
      answer: toStored(result),
      carried: this.digestOfCarried(result.recipe?.carry),
      fixContent: this.conditions?.fixContent,
    });
    if (request.purpose !== 'search') return;
    const searched = (await this.searchedCommits()).add(request.commit);
    if (this.conditions) await this.disk.write(this.keyOfSearched(), [...searched]);
  }

  /** The commits that searches have run under these conditions. */
  async searchedCommits(): Promise<Set<string>> {
    if (!this.conditions) return new Set();
    this.searched ??= this.disk.read(this.keyOfSearched(), z.array(z.string())).then((ids) => new Set(ids));
    return this.searched;
  }

  /** For a hunt that forgets its runs, and lists the tests anew. */
  startOver(): void {
    this.allowsOutdatedListing = false;
    this.used.clear();
  }

  /** For when runs disagree. A new generation makes this hunt and later ones miss every entry of the suite. */
  async discard(): Promise<void> {
    const { conditions } = this;
    this.conditions = undefined;
    if (conditions) await this.disk.write(['generation', conditions.digest], randomUUID());
  }

  private async entryAt(key: string | undefined): Promise<z.infer<typeof entrySchema> | undefined> {
    const entry = key && !this.used.has(key) ? await this.disk.read(key, entrySchema) : undefined;
    return entry?.carried === this.digestOfCarried(entry?.answer.treatment?.carry) ? entry : undefined;
  }

  private keyOfSearched(): unknown {
    return ['searched', this.conditions?.digest];
  }

  private async keyOf(request: ProbeRequest, setupKey: unknown): Promise<string | undefined> {
    const { conditions } = this;
    const { commit, purpose, targets, confirms } = request;
    const { cache } = PURPOSES[purpose];
    if (!conditions || cache === 'no' || (cache === 'same-answer' && !confirms)) return undefined;
    this.generation ??= this.disk.read(['generation', conditions.digest], z.string());
    return digestOf([
      conditions.digest,
      await this.generation,
      setupKey,
      isListing(request) ? 'any push' : commit === conditions.fix ? conditions.fixContent : commit,
      purpose === 'confirm' ? undefined : request.recipeIndex,
      targets.map(({ file, name, selector }) => [file, name, selector]),
      [purpose, confirms, request.titles, request.filtered, request.runs ?? 1, request.variant],
      [request.lastResorts, request.asOf],
    ]);
  }

  private digestOfCarried(paths: readonly string[] = []): string {
    return digestOf(paths.map((path) => this.conditions?.filesAtFix.get(path)));
  }
}

/** The first run at the fix, which shows what tests there are. */
function isListing({ targets, purpose }: ProbeRequest): boolean {
  return targets.length === 0 && purpose === 'control';
}

function passes(run: TestRun): boolean {
  const statuses = reportedTests(run).map((test) => resultIn(run, test).status);
  return (
    statuses.includes('passed') && statuses.every((status) => status === 'passed' || status === 'not-run')
  );
}

/** Whether the network or a busy machine, and not the commit, may have stopped the run. */
function mayBeInfraError(run: TestRun, { targets }: ProbeRequest): boolean {
  if (run.stop) return !run.stop.stage.endsWith('-build') || INFRA_ERROR.test(run.stages.at(-1)?.log ?? '');
  const judgements = targets.map((target) => judgeIn(run, target));
  if (targets.length > 0 && targets.every(({ bug }) => bug) && judgements.every(isClear)) return false;
  return timedOut(run, targets) || judgements.some(({ message = '' }) => INFRA_ERROR.test(message));
}
