/** A first-come, first-served lock that also tells a shared holder whether another held it meanwhile. */
export class ReadWriteLock {
  private lastExclusive: Promise<unknown> = Promise.resolve();
  private sharedSince: Promise<unknown>[] = [];
  private readonly holders = new Set<{ overlapped: boolean }>();

  /** Starts once all earlier work is over, and holds all later work back. */
  exclusive<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = Promise.allSettled([this.lastExclusive, ...this.sharedSince]).then(work);
    this.lastExclusive = result;
    this.sharedSince = [];
    return result;
  }

  async shared<Result>(work: () => Promise<Result>): Promise<{ result: Result; overlapped: boolean }> {
    const holder = { overlapped: false };
    const result = Promise.allSettled([this.lastExclusive]).then(() => {
      this.holders.add(holder);
      if (this.holders.size > 1) for (const other of this.holders) other.overlapped = true;
      return work().finally(() => this.holders.delete(holder));
    });
    this.sharedSince.push(result);
    return { result: await result, overlapped: holder.overlapped };
  }
}
