import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import type { Probe } from '../../model/result.js';
import { DiskCache, digestOf } from '../../process/disk-cache.js';
import { judge } from '../../verdict/judge.js';
import { timedOut } from '../fallbacks.js';
import type { ProbeRequest, ProbeResult } from '../request.js';
import { reportedTests, resultIn, type TestRun } from '../test-run.js';
import type { Conditions } from './conditions.js';
import { fromStored, storedResultSchema, toStored } from './stored-result.js';

const RESULTS_KIND = 'results-1';

const LIMITS = { bytes: 100 * 2 ** 20, days: 7 };
const entrySchema = z.object({ answer: storedResultSchema, carried: z.string(), fixContent: z.string() });
// A repeat asks whether another run agrees, which no earlier run can tell.
const NEVER_KEPT: readonly Probe['purpose'][] = ['repeat', 'mutant'];
const MISHAP =
  /download|network|\bhttps?:|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|ECONN|EADDRINUSE|in use|resolve dep|stopped after|killed|memory|exit code none/i;

/** The answers that earlier hunts got for one suite. With no `conditions`, nothing is kept. */
export class ResultCache {
  private readonly disk = resultsOnDisk();
  /** One run must not count as two, so a hunt reads an entry once, and never one of its own. */
  private readonly used = new Set<string>();
  private lendsListings = true;
  private generation: Promise<string | undefined> | undefined;
  private searched: Promise<Set<string>> | undefined;

  constructor(private conditions: Conditions | undefined) {}

  /** `manner`: how the prober runs this commit, beyond what the request says. */
  async recall(request: ProbeRequest, manner: unknown): Promise<ProbeResult | undefined> {
    const key = await this.keyOf(request, manner);
    const entry = await this.entryAt(key);
    if (!key || !entry) return undefined;
    const isOutdated = isListing(request) && entry.fixContent !== this.conditions?.fixContent;
    if (isOutdated && !this.lendsListings) return undefined;
    await request.speculation?.isWanted;
    this.used.add(key);
    const answer = fromStored(entry.answer);
    return { ...answer, runs: answer.runs.map((run) => ({ ...run, isOutdated })) };
  }

  async holds(request: ProbeRequest, manner: unknown): Promise<boolean> {
    return (await this.entryAt(await this.keyOf(request, manner))) !== undefined;
  }

  /** The commits that searches have run under these conditions. */
  async searchedCommits(): Promise<Set<string>> {
    if (!this.conditions) return new Set();
    this.searched ??= this.disk
      .read(this.keyOfSearched(), z.array(z.string()))
      .then((commits) => new Set(commits));
    return this.searched;
  }

  /** For a hunt that forgets its runs, and lists the tests anew. */
  startOver(): void {
    this.lendsListings = false;
    this.used.clear();
  }

  /** `allRounds` are those of every recipe that was tried. */
  async keep(
    request: ProbeRequest,
    manner: unknown,
    answer: ProbeResult,
    allRuns: readonly TestRun[],
  ): Promise<void> {
    const key = await this.keyOf(request, manner);
    if (!key || this.used.has(key) || allRuns.some((run) => mayBeMishap(run, request))) return;
    // Whoever sees a failure at the fix mends their machine and tries again.
    if (request.commit === this.conditions?.fix && !answer.runs.every(passes)) return;
    await request.speculation?.isWanted;
    this.used.add(key);
    await this.disk.write(key, {
      answer: toStored(answer),
      carried: this.carriedBy(answer.recipe?.carry),
      fixContent: this.conditions?.fixContent,
    });
    if (request.purpose !== 'search') return;
    const searched = (await this.searchedCommits()).add(request.commit);
    if (this.conditions) await this.disk.write(this.keyOfSearched(), [...searched]);
  }

  /** For when runs disagree. Every entry of this suite is then passed over, by later hunts too. */
  async discard(): Promise<void> {
    const { conditions } = this;
    this.conditions = undefined;
    if (conditions) await this.disk.write(['generation', conditions.digest], randomUUID());
  }

  private async entryAt(key: string | undefined): Promise<z.infer<typeof entrySchema> | undefined> {
    const entry = key && !this.used.has(key) ? await this.disk.read(key, entrySchema) : undefined;
    return entry?.carried === this.carriedBy(entry?.answer.treatment?.carry) ? entry : undefined;
  }

  private keyOfSearched(): unknown {
    return ['searched', this.conditions?.digest];
  }

  private async keyOf(request: ProbeRequest, manner: unknown): Promise<string | undefined> {
    const { conditions } = this;
    const { commit, purpose, targets, confirms, patched } = request;
    // Only an answer that was confirmed before is spared its confirmation.
    if (!conditions || NEVER_KEPT.includes(purpose) || (purpose === 'confirm' && !confirms)) return undefined;
    this.generation ??= this.disk.read(['generation', conditions.digest], z.string());
    return digestOf([
      conditions.digest,
      await this.generation,
      manner,
      isListing(request) ? 'any push' : commit === conditions.fix ? conditions.fixContent : commit,
      patched && [conditions.base, conditions.fixContent],
      targets.map(({ file, name, selector }) => [file, name, selector]),
      [purpose, confirms, request.titles, request.filtered, request.runs ?? 1, request.form],
      [request.lastResorts, request.asOf],
    ]);
  }

  private carriedBy(paths: readonly string[] = []): string {
    return digestOf(paths.map((path) => this.conditions?.filesAtFix.get(path)));
  }
}

export function trimResults(): Promise<void> {
  return resultsOnDisk().trim();
}

function resultsOnDisk(): DiskCache {
  return new DiskCache(RESULTS_KIND, LIMITS);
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

/** Whether the network or a busy machine, and not the commit, may have stopped the round. */
function mayBeMishap(run: TestRun, { targets }: ProbeRequest): boolean {
  if (run.stop) return !run.stop.stage.endsWith('-build') || MISHAP.test(run.stages.at(-1)?.log ?? '');
  const judgements = targets.map((target) => judge(resultIn(run, target), target.bug));
  const isClear = ({ outcome }: (typeof judgements)[number]): boolean =>
    outcome === 'pass' || outcome === 'fail';
  if (targets.length > 0 && targets.every(({ bug }) => bug) && judgements.every(isClear)) return false;
  return timedOut(run, targets) || judgements.some(({ message = '' }) => MISHAP.test(message));
}
