import type { Config } from '../config/schema.js';
import type { Remote } from '../git/store.js';
import type { Probe, Shard } from '../model/result.js';
import type { Script } from '../model/script.js';

export type { Remote };

/** A test file, a data file that a test reads, or one test in either. */
export interface TestRequest {
  file: string;
  /** A title, with or without its enclosing suites. */
  name?: string;
}

export type HuntEvent =
  | { type: 'phase'; text: string }
  | { type: 'probe-started'; commit: string; subject: string; purpose: Probe['purpose'] }
  | { type: 'probe-finished'; probe: Probe; subject: string }
  | { type: 'narrowed'; suspects: number };

export interface HuntOptions {
  /** Any folder inside the repository. The current one by default. */
  repo?: string;
  /** By default HEAD, with the working tree on top when that holds changed tests. */
  fix?: string;
  /** By default the merge base with `target` when the fix is ahead of it, else the fix's first parent. */
  base?: string;
  /** The branch or commit that the fix is meant for. The remote's default branch by default. */
  target?: string;
  /** By default, the tests that the change adds or edits. */
  tests?: readonly TestRequest[];
  /** A reproduction script to run in place of tests. It needs no fix. */
  script?: Script;
  /** A revision that is said to show the bug. The search starts there, if it does. */
  bad?: string;
  /** A revision that is said to be free of the bug. It is run first, and bounds the search if it is. */
  good?: string;
  /** Set by `findFix`. The search is then for the commit between the base and the fix that made the tests pass. */
  seeksFix?: boolean;
  /** Whether the change is known to be a fix, so that its own tests must pass. By default, when `fix` is given. */
  isFix?: boolean;
  /** A configuration file to read in place of the repository's. */
  configFile?: string;
  /** Overrides keys of the repository's configuration file. */
  config?: Partial<Config>;
  /** Replays only this part of the ancestors. Implies `exhaustive`. */
  shard?: Shard;
  /**
   * Replays ancestors in a seeded random order, with no search, until `size` of them are done or time is
   * up. The `replay` probes are then a uniform sample, and the findings are incomplete.
   */
  sample?: { size: number; seed: number };
  /** Checks this commit, which someone blames for the bug, in place of a search. See the result's `label`. */
  label?: string;
  remote?: Remote;
  /** Aborting stops every child process and resolves with the best answer so far. */
  signal?: AbortSignal;
  onEvent?: (event: HuntEvent) => void;
}
