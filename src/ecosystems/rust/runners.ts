import { PROGRAM, type ProgramPlan } from '../compiled/programs.js';
import { readExitCode } from '../reports/exit-code.js';
import { readCustomReport } from './custom-report.js';
import { type PathOf, panicIn, readRustReport } from './report.js';
import type { TestTarget } from './test-target.js';

export interface RunChoices {
  modulePath: readonly string[];
  /** More arguments for the test program. */
  args: readonly string[];
  /** Gives each test a process of its own, as nextest does. */
  isolates: boolean;
  pathOf: PathOf;
}

const BACKTRACE = ['RUST_BACKTRACE=1', 'RUST_LIB_BACKTRACE=0'];
// RUSTC_BOOTSTRAP lets a stable toolchain's test runner report in JSON.
const LIBTEST_ENV = ['env', 'RUSTC_BOOTSTRAP=1', ...BACKTRACE];
const LIBTEST_FLAGS = ['-Zunstable-options', '--format=json', '--test-threads=1'];
// Its arguments are the program, and the flags for each run. The names to run come from listing with $FILTER.
const EACH_ALONE = `set -f; "$1" --list --format=terse $FILTER | sed -n 's/: test$//p' |
while read -r name; do "$@" --exact "$name" </dev/null; done`;

/** How a test program is started, and how what it prints is read. */
export function runnerOf(suite: TestTarget, choices: RunChoices): Pick<ProgramPlan, 'run' | 'read'> {
  const { modulePath, args, isolates, pathOf } = choices;
  const custom = ['env', ...BACKTRACE, PROGRAM, ...args];
  if (suite.kind === 'exit-code') {
    return {
      run: () => custom,
      read: (output, { selectors }, exitCode) =>
        readExitCode(exitCode, panicIn(output, pathOf), selectors?.[0]),
    };
  }
  if (suite.kind === 'libtest-like') {
    const whole = suite.place.target.name;
    return {
      // libtest-mimic takes only one name.
      run: ({ selectors = [] }) => {
        const [name = whole, ...others] = selectors.map(testOf);
        return name === whole || others.length > 0 ? custom : [...custom, '--exact', name];
      },
      read: (output, { selectors }, exitCode) =>
        readCustomReport(output, pathOf) ??
        (selectors?.some((selector) => testOf(selector) !== whole)
          ? { results: [] }
          : readExitCode(exitCode, panicIn(output, pathOf), [whole])),
    };
  }

  const prefix = modulePath.map((name) => `${name}::`).join('');
  // The report can name the test that ended the process only if tests run one at a time.
  const program = [PROGRAM, ...LIBTEST_FLAGS, ...args.filter((arg) => !arg.startsWith('--test-threads'))];
  return {
    run: ({ selectors }) => {
      const filter = selectors
        ? ['--exact', ...selectors.map((selector) => prefix + testOf(selector))]
        : [prefix];
      return isolates
        ? [...LIBTEST_ENV, `FILTER=${filter.join(' ')}`, 'sh', '-c', EACH_ALONE, 'sh', ...program]
        : [...LIBTEST_ENV, ...program, ...filter];
    },
    read: (output) => readRustReport(output, modulePath, pathOf),
  };
}

export function testOf(selector: readonly string[]): string {
  return selector.join('::');
}
