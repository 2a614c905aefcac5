import type { Requirement } from './requirements.js';

/** What one of a project's files says about it. */
export interface Declared {
  name: string | undefined;
  version: string | undefined;
  /** The versions of Python that it supports. */
  python: string | undefined;
  runtime: Requirement[];
  extras: Record<string, Requirement[]>;
  development: Requirement[];
  /** Those of `development` that an installer can ask for by the name of their group. */
  groups: Record<string, Requirement[]>;
  /** From a command's name to `module:function`. */
  scripts: Record<string, string>;
  /** The folders that hold its packages, relative to its own. */
  sourceFolders: string[];
}

/** Reads lines such as `name = module:function`. */
export function scriptsIn(lines: readonly string[]): Record<string, string> {
  const entries = lines.flatMap((text) => [...text.matchAll(/([\w.-]+)\s*=\s*([\w.]+:[\w.]+)/g)]);
  return Object.fromEntries(entries.map(([, name, target]) => [name, target]));
}
