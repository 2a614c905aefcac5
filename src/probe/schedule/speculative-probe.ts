export interface Speculation {
  /** Cancels the probe. */
  signal: AbortSignal;
  /** The snapshot is built at once, but its tests wait for this. Rejects when the probe is cancelled. */
  isWanted: Promise<void>;
}

/** A probe that is built before it is known to be needed. */
export interface SpeculativeProbe<Result> {
  result: Promise<Result>;
  isOver: boolean;
  /** Lets its tests run. */
  release(): void;
  /** Resolves once its processes are gone. */
  cancel(): Promise<unknown>;
}

export function speculate<Result>(
  start: (speculation: Speculation) => Promise<Result>,
): SpeculativeProbe<Result> {
  const stopper = new AbortController();
  const { signal } = stopper;
  let release = (): void => undefined;
  const isWanted = new Promise<void>((resolve, reject) => {
    release = resolve;
    signal.addEventListener('abort', () => reject(signal.reason));
  });
  const result = start({ signal, isWanted });
  const settled = Promise.allSettled([isWanted, result]).then(() => {
    probe.isOver = true;
  });
  const cancel = (): Promise<void> => {
    stopper.abort();
    return settled;
  };
  const probe = { result, isOver: false, release, cancel };
  return probe;
}
