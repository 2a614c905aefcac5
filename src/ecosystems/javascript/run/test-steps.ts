import { posix } from 'node:path';
import { isWithin } from '../../../model/paths.js';
import type { Package } from '../manifest/packages.js';
import { SIDE_PROGRAM, type Step, stepsOf } from '../manifest/scripts.js';
import { RUNNERS } from '../runners/table.js';

const TEST_SCRIPT = /test|spec|unit|jest|mocha|ava|tape|cov/;
// These build, start other scripts or need a browser, so none can be given a test file to run.
const RUNS_NO_FILE =
  /^(?:echo|exit|true|date|cd|rm|rimraf|mkdir|cp|tsc|rollup|webpack|tsup|babel|flow|tstyche|pnpm|yarn|bun|deno|turbo|nx|lerna|ng|grunt|gulp|make|karma|playwright|cypress)$/;
const SHELL_OPERATOR = /^(?:&&|\|\|?|;|>>?)$/;

/** The steps of the test scripts, with those that name the file or its folder first. */
export function testSteps({ scripts, dir }: Package, file: string): Step[] {
  const names = ['test', ...Object.keys(scripts).filter((name) => name !== 'test' && TEST_SCRIPT.test(name))];
  const steps = names.flatMap((name) => stepsOf(scripts, name));
  return [...steps.filter(({ words }) => words.some((word) => covers(word, dir, file))), ...steps];
}

/** Whether a word of a command that runs in `dir` is the file, a folder above it, or a glob in such a folder. */
export function covers(word: string, dir: string, file: string): boolean {
  const fixedPart = posix.join(dir, word.replace(/[^/]*[*{].*$/, '')).replace(/\/$/, '');
  return fixedPart !== dir && isWithin(file, fixedPart);
}

/** The commands of `npm test` that may run tests, but that start no runner by a name that we know. */
export function unknownTestCommands({ scripts }: Package): string[][] {
  return stepsOf(scripts, 'test')
    .filter((step) => !step.scripts.some((name) => /^(?:pre|post)|lint|build|format|types?\b/.test(name)))
    .map(({ words }) => firstCommand(words))
    .filter((words) => {
      const [program] = withoutLaunchers(words);
      const isKnown = RUNNERS.some((runner) => runner.startedAt(words) >= 0);
      return program && !isKnown && !SIDE_PROGRAM.test(program) && !RUNS_NO_FILE.test(program);
    });
}

/** Leaves out what only sets variables, finds a program or measures coverage, as in `npx c8 --all borp`. */
export function withoutLaunchers(words: readonly string[]): string[] {
  const [first = '', second] = words;
  if (/^(?:npm|pnpm|yarn)$/.test(first) && second === 'exec') return withoutLaunchers(words.slice(2));
  const isLauncher = /^(?:\w+=.*|cross-env|env|npx|bunx|c8|-.*)$/s.test(first);
  if (/^(?:-r|--reporter|--lines|--include|--exclude|-x|-o)$/.test(first))
    return withoutLaunchers(words.slice(2));
  return isLauncher ? withoutLaunchers(words.slice(1)) : [...words];
}

function firstCommand(words: readonly string[]): string[] {
  const end = words.findIndex((word) => SHELL_OPERATOR.test(word));
  return words.slice(0, end < 0 ? undefined : end);
}
