import { posix } from 'node:path';
import {
  type Command,
  configuredInstall,
  type Recipe,
  type RunRequest,
  shellCommand,
} from '../../model/recipe.js';
import type { Project, Snapshot } from '../ecosystem.js';
import { shimPath } from '../shim-path.js';
import type { BuildSystem } from './build-systems.js';
import { type CaseReader, readCases } from './report.js';

/** The choices that a harness makes once, for all snapshots. */
export interface Settings {
  sanitizers?: 'with leaks' | 'without leaks';
  /** For the build system's configuration. */
  options: string[];
}

/** A program to build from a test file. Paths are relative to the snapshot. */
export interface TestProgram {
  file: string;
  /** Where the commit's build does not know the file, it takes the place of the first of these that is known. */
  siblings: string[];
  /** Otherwise, or when this is set, it is compiled with these and linked with the commit's libraries. */
  isByHand: boolean;
  includeFolders: string[];
  helpers: string[];
  linkFlags: string[];
  /** What makes up the library when no build system does. */
  sources: string[];
}

/** What shims/c-build.cjs is to build: a test program, or the named programs of the project, or with no names all. */
export type Subject = { test: TestProgram } | { programs: string[] };

/** One process for shims/c-run.cjs to start: the test program, or whatever takes an input. */
export interface Case {
  path: string[];
  /** With none, the program gets those that the project's own test command gives it. */
  args?: string[];
  env?: Record<string, string>;
  /** Files of which standard output must equal one, if there are any. */
  expected?: string[] | undefined;
  input?: { file: string; way: string | undefined };
}

export interface StepsRequest {
  project: Project;
  snapshot: Snapshot;
  settings: Settings;
  system: BuildSystem;
  subject: Subject;
  standards?: { c: string; cpp: string } | undefined;
  casesOf(request: RunRequest): Case[];
  reader: CaseReader;
}

const PLAN = '../c/plan.json';

export function stepsOf(request: StepsRequest): Pick<Recipe, 'install' | 'outerFiles' | 'build' | 'run'> {
  const { project, snapshot, settings, system, subject, standards } = request;
  const { root, shared, tree, isFresh } = snapshot;
  const { install, build, testBuild } = project.overrides;
  const shim = (name: string, ...args: string[]): Command => ({
    program: process.execPath,
    args: [shimPath('c', name), posix.join(root, PLAN), ...args],
    cwd: '.',
  });
  const plan = {
    root,
    shared,
    isFresh,
    system: system.name,
    home: posix.dirname(system.file),
    options: [...system.options, ...(/cmake|meson/.test(system.name) ? settings.options : [])],
    sanitizers: settings.sanitizers,
    standards,
    testSources: tree.paths.filter((path) => project.isCodeFile(path) && project.isTestSide(path)),
    cwd: project.runner.cwd,
    args: project.runner.args,
    ...subject,
  };
  return {
    install: configuredInstall(install),
    outerFiles: { [PLAN]: JSON.stringify(plan) },
    build: [
      ...[build, testBuild].flatMap((script) => (script ? shellCommand(script) : [])),
      shim('c-build.cjs'),
    ],
    run(run) {
      const [cases, reportPath] = [
        posix.join(run.scratch, 'cases.json'),
        posix.join(run.scratch, 'report.jsonl'),
      ];
      return {
        command: shim('c-run.cjs', cases, reportPath),
        files: { [cases]: JSON.stringify(request.casesOf(run)), [reportPath]: '' },
        reportPath,
        read: ([report = '']) => readCases(report, request.reader),
      };
    },
  };
}
