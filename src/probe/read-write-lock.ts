/** Decides which test runs go side by side. Tests that share a port or a file must not. */
export class ReadWriteLock {
  /** False once a run beside another has been seen to mislead. */
  allowsCompany = true;
  private lastLoneRun: Promise<unknown> = Promise.resolve();
  private runsSince: Promise<unknown>[] = [];
  private readonly running = new Set<{ ranBesideOthers: boolean }>();

  /** Starts once every earlier run is over, and holds every later one back. */
  alone<Result>(run: () => Promise<Result>): Promise<Result> {
    const result = Promise.allSettled([this.lastLoneRun, ...this.runsSince]).then(run);
    this.lastLoneRun = result;
    this.runsSince = [];
    return result;
  }

  async beside<Result>(run: () => Promise<Result>): Promise<{ result: Result; ranBesideOthers: boolean }> {
    if (!this.allowsCompany) return { result: await this.alone(run), ranBesideOthers: false };
    const turn = { ranBesideOthers: false };
    const result = Promise.allSettled([this.lastLoneRun]).then(() => {
      this.running.add(turn);
      if (this.running.size > 1) for (const other of this.running) other.ranBesideOthers = true;
      return run().finally(() => this.running.delete(turn));
    });
    this.runsSince.push(result);
    return { result: await result, ranBesideOthers: turn.ranBesideOthers };
  }
}
