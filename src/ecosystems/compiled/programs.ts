import { posix } from 'node:path';
import type { Command, Recipe, RunRequest } from '../../model/recipe.js';
import { shellCommand } from '../../model/recipe.js';
import type { Failure, FileReport, Frame } from '../../model/test-run.js';
import type { CommandOverrides } from '../ecosystem.js';
import { shimPath } from '../shim-path.js';

/** Stands for the test program's path in a command. */
export const PROGRAM = '<test program>';

/** Tests that are built without the others, and the test files sliced down to them. */
export interface Group {
  tests: string[];
  files: Record<string, string>;
}

/** How a compiled language's tests become a program, and how that is run. */
export interface ProgramPlan {
  root: string;
  /** Where the tests run, and where they are compiled. Both are relative to the snapshot. */
  cwd: string;
  buildFolder: string;
  env: Record<string, string>;
  /** Prints its errors as "path:line:column: text", with the path relative to `buildFolder`. */
  compile: string[];
  /** Their paths at the fix, by their paths in the snapshot. An error in any other file is the commit's own. */
  testFiles: Record<string, string>;
  /** These groups are built separately when the tests do not compile together, so that one cannot stop the rest. */
  apart: Group[];
  /** The group that a selected test belongs to. */
  testOf(selector: readonly string[]): string;
  run(request: RunRequest): string[];
  read(output: string, request: RunRequest, exitCode: number | undefined): FileReport;
}

export type ProgramSteps = Pick<Recipe, 'outerFiles' | 'build' | 'buildOutputs' | 'testBuild' | 'run'>;

/** The first line of a program's report. */
interface Header {
  tests?: string[];
  errors?: CompileError[];
}

/** Its path is that at the fix. */
interface CompileError extends Frame {
  text: string;
}

const SHIM = shimPath('compiled', 'test-programs.cjs');
const PLAN = '../test-programs/plan.json';
const MAX_ERRORS = 3;

/**
 * Source and tests are compiled in one step. An error in the source stops the snapshot there; one in a test
 * is kept for the run to report, as the API that the test misses.
 */
export function programSteps(plan: ProgramPlan, overrides: CommandOverrides): ProgramSteps {
  const { root, cwd, buildFolder, env, compile, apart, testFiles } = plan;
  const shim = (mode: string, ...args: string[]): Command => ({
    program: process.execPath,
    args: [SHIM, mode, posix.join(root, PLAN), ...args],
    cwd: mode === 'build' ? buildFolder : cwd,
    env,
  });
  const configured = [overrides.build, overrides.testBuild].flatMap((script) =>
    script ? [shellCommand(script)] : [],
  );
  return {
    outerFiles: { [PLAN]: JSON.stringify({ root, compile, apart, testFiles, placeholder: PROGRAM }) },
    build: [...configured, shim('build')],
    buildOutputs: [],
    testBuild: [],
    run: (request) => ({
      command: shim('run', request.scratch, ...plan.run(request)),
      reportPath: posix.join(request.scratch, '*.report'),
      read: (reports, exitCode) => readReports(reports, plan, request, exitCode),
    }),
  };
}

function readReports(
  reports: readonly string[],
  plan: ProgramPlan,
  request: RunRequest,
  exitCode: number | undefined,
): FileReport {
  const wanted = request.selectors?.map(plan.testOf);
  const parts = reports.flatMap((report): FileReport[] => {
    const [line = ''] = report.split('\n', 1);
    if (!line.startsWith('{')) return [];
    const { tests, errors } = JSON.parse(line) as Header;
    if (tests && wanted && !tests.some((test) => wanted.includes(test))) return [];
    return [
      errors
        ? { results: [], error: missingApi(errors) }
        : plan.read(report.slice(line.length), request, exitCode),
    ];
  });
  const results = parts.flatMap((part) => part.results);
  // All unreported tests share one error. A missing API is preferred, because it blames no commit.
  const errors = parts.flatMap((part) => part.error ?? []);
  const error = errors.find(({ kind }) => kind === 'missing-api') ?? errors[0];
  return error ? { results, error } : { results };
}

function missingApi(errors: readonly CompileError[]): Failure {
  const texts = [...new Set(errors.map(({ text }) => text))].slice(0, MAX_ERRORS);
  const frames = errors.map(({ path, line }) => ({ path, line }));
  return { kind: 'missing-api', message: texts.join('\n'), stack: '', frames };
}

const MAX_BUILT_ALONE = 5;

/** Gives up to five tests a group each, preferring edited ones, and the rest one group. A single test needs none. */
export function groupsOf(tests: readonly string[], isEdited: (test: string) => boolean): string[][] {
  const alone = (tests.length <= MAX_BUILT_ALONE ? tests : tests.filter(isEdited)).slice(0, MAX_BUILT_ALONE);
  const groups = [...alone.map((test) => [test]), tests.filter((test) => !alone.includes(test))];
  const filled = groups.filter((group) => group.length > 0);
  return filled.length > 1 ? filled : [];
}
