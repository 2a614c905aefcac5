import type { TestSyntax } from '../adaptations/adaptation.js';
import type { Script } from '../model/script.js';
import type { BuildError } from '../model/strength.js';
import type { ToolchainSource } from '../model/toolchain.js';
import type { Syntax, SyntaxNode } from '../syntax/node.js';
import type { Ecosystem } from './ecosystem.js';

/** All that firstfail knows about a language. Each language's folder exports one, and table.ts lists them. */
export interface Language {
  /** From the name of the language, or of each dialect, to its source files. The first match counts. */
  sourceFiles: Record<string, RegExp>;
  paths: PathPatterns;
  syntax: Syntax;
  tests: TestSyntax;
  ecosystem: Ecosystem;
  /** The environment variables that its tools need in order to find themselves, their caches and registries. */
  variables: RegExp[];
  /** Cached results are not reused once one of these programs has changed. */
  programs: string[];
  /** Set for a language whose recipes can use a toolchain other than the default. */
  toolchain?: ToolchainSource;
  /** From an extension to the program that runs a fixup script with no `#!` line. */
  interpreters?: Record<string, string>;
  /** What `firstfail init` writes for a project with these files at its root. Undefined for other projects. */
  setup(root: ProjectRoot): WorkflowSetup | undefined;
  /** Moves a reproduction script to where it can be built and can import the project. By default it stays as it is. */
  placeScript?(script: Script, commit: CommitFiles): Promise<Script>;
  /** In a project with this file at its top, a script in no known language runs in this language's environment. */
  hostsScripts?: RegExp;
  mutation: MutationRules;
}

export interface CommitFiles {
  paths: readonly string[];
  read(path: string): Promise<string | undefined>;
}

/** They add to the patterns in transplant/classifier.ts, and apply to every path of any repository. */
export interface PathPatterns {
  manifest: RegExp;
  /** Matches a file's name, without its folder. */
  testName?: RegExp;
  /** Matches a folder with its parent, such as `src/integrationTest`. */
  testFolder?: RegExp;
  /** No folder of such a path is a test folder, whatever it is called. */
  alwaysProduction?: RegExp;
  settingsScript?: RegExp;
  housekeeping?: RegExp;
  generated?: RegExp;
  neverRun?: RegExp;
}

export interface ProjectRoot {
  /** The first of these files that exists. */
  find(...names: string[]): string | undefined;
  readJson(name: string): unknown;
}

export interface WorkflowSetup {
  name: string;
  steps: { uses?: string; run?: string; with?: Record<string, string | number | boolean> }[];
  /** Its steps follow those of the other languages. */
  isLast?: boolean;
}

/** Where the language differs from the defaults in mutation/operators.ts. */
export interface MutationRules {
  booleans?: [whenTrue: string, whenFalse: string];
  /** From an operator to its opposite. */
  opposites?: Record<string, string>;
  /** True for an expression that a function returns with no `return`. */
  isImplicitResult?(node: SyntaxNode): boolean;
  /** What to return in place of `node` from a function of this type. `usual` is a zero or the like, if any fits. */
  otherResults?(node: SyntaxNode, type: string, usual: string[] | undefined): string[];
  /** What stands in for a deleted statement. An empty list keeps the statement. */
  deleted?(statement: SyntaxNode): string[] | undefined;
  /** How its compiler or interpreter words each kind of error. */
  buildErrors: Partial<Record<BuildError, RegExp>>;
  /** An error at run time that a compiler would have caught. */
  undefinedName?: RegExp;
}
