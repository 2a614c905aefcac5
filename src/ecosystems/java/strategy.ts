import type { Tools } from '../../model/recipe.js';
import type { Toolchain } from '../../model/toolchain.js';
import type { Project } from '../ecosystem.js';
import type { ClassIndex } from './classes.js';
import type { Layout } from './manifest/layout.js';
import type { Invocation } from './own-way/invocation.js';
import type { TestSettings } from './own-way/test-settings.js';
import type { Framework } from './run/frameworks.js';

/** What is known about a suite from reading the fix. */
export interface SuiteAtFix {
  project: Project;
  files: string[];
  index: ClassIndex;
  layout: Layout;
  framework: Framework;
  level: number | undefined;
  jdks: readonly Toolchain[];
  /** The test sources that the change edits, as the base has them. */
  atBase: ReadonlyMap<string, string | undefined>;
  /** The libraries of the tests: resolved, or committed as jars. */
  libraries: Tools | undefined;
  testJars: string[];
}

/** How a harness builds, unless a snapshot makes it try another way. */
export interface Strategy {
  jdk: Toolchain;
  runsOwnBuild: boolean;
  invocation: Invocation;
  settings: TestSettings;
  /** Maven or Gradle runs the tests, and our launcher is only a fallback. */
  isRunByBuild?: boolean;
  ownWay?: string;
}
