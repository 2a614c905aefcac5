import pLimit from 'p-limit';

/** Does the work, `jobs` at a time. A failure is thrown only once all of it has ended, so no process is left behind. */
export async function allDone<Item, Result>(
  items: readonly Item[],
  jobs: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const limit = pLimit(jobs);
  const done = await Promise.allSettled(items.map((item) => limit(work, item)));
  return done.map((result) => {
    if (result.status === 'rejected') throw result.reason;
    return result.value;
  });
}
