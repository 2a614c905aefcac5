/** Does the work, `jobs` at a time. A failure is thrown only once all of it has ended, so no process is left behind. */
export declare function allDone<Item, Result>(items: readonly Item[], jobs: number, work: (item: Item) => Promise<Result>): Promise<Result[]>;
