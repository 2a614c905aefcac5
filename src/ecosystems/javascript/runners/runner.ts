import type { Command, RunPlan, RunRequest } from '../../../model/recipe.js';
import { escapeRegExp } from '../../../model/text.js';

export interface RunnerRequest extends RunRequest {
  /** The test file's absolute path. */
  path: string;
  /** The absolute folder in which the runner starts. */
  cwd: string;
  /** The project's command that takes the place of the plan's program, if any. */
  launcher: string[];
  checksTypes: boolean;
  /** Where the runner may keep compiled files for later snapshots. */
  cacheFolder: string | undefined;
  /** The flags that the project's own test script passes, where they affect how tests load. */
  flags: string[];
  /** The runner's major version, when the manifest tells. */
  major: number | undefined;
  /** Set when the project's runner configuration is not to be used. */
  minimal?: { conditions: string[] } | undefined;
}

/** A plan whose folder and search path are filled in by the recipe. */
export type RunnerPlan = Omit<RunPlan, 'command'> & { command: Pick<Command, 'program' | 'args' | 'env'> };

export interface Runner {
  name: string;
  /** The package to install. Absent when it is built into Node. */
  package?: string;
  /** The versions to install when the project names none. */
  range?: string;
  /** A test that imports one of these belongs to this runner. */
  modules: string[];
  /** The position of the word in a script's command that starts the runner, or -1. */
  startedAt(words: readonly string[]): number;
  /** Programs that pass their arguments on to it. When it is set, an unknown program may be one too. */
  wrappers?: RegExp;
  configFile?: RegExp;
  manifestKey?: string;
  /** Flags to keep from the test script: those that take a value, and those that do not. */
  valueFlags: readonly string[];
  switchFlags?: RegExp;
  /** Its tests need not import it. */
  hasGlobals?: boolean;
  /** Its plan may start Node on the file, where the flags of the runner's own command would be refused. */
  startsNode?: boolean;
  /** Whether it loads TypeScript by its own means. */
  compiles: boolean;
  isExitCodeOnly?: true;
  plan(request: RunnerRequest): RunnerPlan;
}

export const NODE_VALUE_FLAGS: readonly string[] = [
  '--require',
  '-r',
  '--import',
  '--loader',
  '--experimental-loader',
  '--conditions',
];
export const NODE_SWITCH_FLAGS =
  /^--(?:experimental-(?!test-coverage|loader)|expose[-_]gc|harmony|enable-source-maps)/;

/** Finds a program by its bare name or by a path into its package. */
export function startedBy(program: string): Runner['startedAt'] {
  const pattern = new RegExp(`^(?:.*/)?_?${program}(?:\\.[cm]?js)?$`);
  return (words) => words.findIndex((word) => pattern.test(word));
}

/** A regular expression for the tests to run, if not all, for runners that match on suites and title joined. */
export function namePattern({
  selectors,
  titles,
}: Pick<RunRequest, 'selectors' | 'titles'>): string | undefined {
  if (!selectors) return titles?.map(escapeRegExp).join('|');
  return `^\\s*(?:${selectors.map((path) => path.map(escapeRegExp).join(' +(?:> )?')).join('|')})\\s*$`;
}
