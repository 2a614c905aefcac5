import { type Speculation, type SpeculativeProbe, speculate } from './speculative-probe.js';

export interface WantedProbe<Result> {
  /** Equal for probes that would do the same. */
  key: string;
  /** The search asks for it whatever the others show, so its tests need not wait. */
  isCertain: boolean;
  start(speculation: Speculation): Promise<Result>;
}

/**
 * Keeps spare jobs busy with the probes that the search is likely to ask for next. A result is handed over
 * only when it is asked for, so the search takes the same path with any number of jobs.
 */
export class Lookahead<Result> {
  private readonly begun = new Map<string, SpeculativeProbe<Result>>();

  constructor(private readonly jobs: number) {}

  /** Resolves with the result of the first probe. Begins the next ones, and cancels those that are no longer wanted. */
  async take(wanted: readonly [WantedProbe<Result>, ...WantedProbe<Result>[]]): Promise<Result> {
    const open = wanted.filter(({ key }) => !this.begun.get(key)?.isOver).slice(0, this.jobs);
    await this.cancel((key, { isOver }) => !(isOver ? wanted : open).some((probe) => probe.key === key));
    for (const probe of open)
      if (!this.begun.has(probe.key)) this.begun.set(probe.key, speculate(probe.start));
    for (const { key } of wanted.filter(({ isCertain }) => isCertain)) this.begun.get(key)?.release();
    const [{ key }] = wanted;
    const { result } = this.begun.get(key) as SpeculativeProbe<Result>;
    this.begun.delete(key);
    return result;
  }

  /** Resolves once their processes are gone. */
  async cancel(
    isUseless: (key: string, probe: SpeculativeProbe<Result>) => boolean = () => true,
  ): Promise<void> {
    const useless = [...this.begun].filter(([key, probe]) => isUseless(key, probe));
    for (const [key] of useless) this.begun.delete(key);
    await Promise.all(useless.map(([, probe]) => probe.cancel()));
  }
}
