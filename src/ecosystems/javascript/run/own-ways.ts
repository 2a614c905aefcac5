import { posix } from 'node:path';
import { groupBy } from '../../../model/collections.js';
import { isWithin } from '../../../model/paths.js';
import { type OwnCommand, UNKNOWN } from '../../../own-way/shell.js';
import { readPackage } from '../manifest/packages.js';
import { anyScript } from '../runners/any-script.js';
import type { Runner } from '../runners/runner.js';
import {
  commandKey,
  configuredHome,
  type RunnerSetup,
  setupFrom,
  type TestPlace,
  wrapperIn,
} from './runner-setup.js';
import { type ScriptCommand, throughScripts } from './script-calls.js';
import { covers, testSteps, withoutLaunchers } from './test-steps.js';

/** One way in which the project itself runs a test file. */
export interface OwnWay {
  setup: RunnerSetup;
  /** Whether it builds first. */
  builds: boolean;
  /** The workflow, Makefile or manifest that says so. */
  source: string;
}

const MAX_WAYS = 3;
const BUILD_SCRIPT = /^(?:build|compile|bundle|pretest)\b/;
const OF_THE_TERMINAL = /^(?:FORCE_COLOR|NO_COLOR|HUSKY|NODE_V8_COVERAGE)$/;
// These choose tests, write reports or spread the work, all of which firstfail decides.
const NOT_OURS_TO_COPY =
  /^-(?:[RgtfiwbujpC]$|-$|-test$|-run$|-ci$|-tap$|-json$|-all$|-100$|.*(?:report|cov|watch|output|bail|shard|grep|filter|match|pattern|update|parallel|jobs|workers|concurrency|exit|runInBand|retr|colou?r|verbose|silent|recursive|typecheck|changed|ignore|exclude|passWith))/i;

/** How the workflows and `npm test` run this file. `lean` is what the test script alone suggests. */
export function ownWays(lean: RunnerSetup, place: TestPlace, ownCommands: readonly OwnCommand[]): OwnWay[] {
  const { tree, layout, file } = place;
  const npmTest = [layout.tested, layout.root].map(({ dir }) => ({
    source: '',
    cwd: dir,
    env: {},
    words: ['npm', 'test'],
  }));
  const commands = [...ownCommands, ...npmTest].flatMap((command) =>
    throughScripts(tree, layout.tested, { ...command, scripts: [] }),
  );
  const buildsBefore = (command: ScriptCommand): boolean =>
    commands
      .slice(0, commands.indexOf(command))
      .some(
        ({ source, scripts }) => source === command.source && scripts.some((name) => BUILD_SCRIPT.test(name)),
      );
  const running = commands.filter(
    (command) => isWithin(file, command.cwd) && starts(lean.runner, command, place),
  );
  const naming = running.filter((command) =>
    pathsIn(lean.runner, command).some((path) => selects(path, command, file)),
  );
  const general = running.filter((command) => pathsIn(lean.runner, command).length === 0);
  const ways = [...naming, ...general].map((command) => ({
    setup: wholeSetup(lean.runner, place, command),
    builds: buildsBefore(command),
    source: command.source,
  }));
  const distinct = [...groupBy(ways, ({ setup }) => commandKey(setup)).values()].flatMap((alike) =>
    alike.slice(0, 1),
  );
  return distinct.length > 0
    ? distinct.slice(0, MAX_WAYS)
    : [{ setup: lean, builds: false, source: 'the project' }];
}

function starts(runner: Runner, { words, cwd }: ScriptCommand, { tree, file }: TestPlace): boolean {
  const [program, second] = withoutLaunchers(words);
  // `npm install jest@29` and `echo jest` only name it.
  if (/^(?:echo|npm)$/.test(program ?? '') || /^(?:add|install|i|up|remove)$/.test(second ?? ''))
    return false;
  if (runner.startedAt(words) >= 0) return true;
  const home = readPackage(tree, cwd);
  // Beside the runner itself, an unknown command is some other check.
  if (testSteps(home, file).some((step) => runner.startedAt(step.words) >= 0)) return false;
  const wrapper = withoutLaunchers(wrapperIn(runner, home) ?? []);
  return wrapper.length > 0 && wrapper[0] === program && (program !== 'node' || wrapper[1] === second);
}

/** The words that limit a command to some of the tests. */
function pathsIn(runner: Runner, { words }: ScriptCommand): string[] {
  const start = runner.startedAt(words);
  const args = start < 0 ? [] : words.slice(start + 1);
  return args.filter((word, index) => isPath(word) && !runner.valueFlags.includes(args[index - 1] ?? ''));
}

function isPath(word: string): boolean {
  return !word.startsWith('-') && /[/*]|^(?:tests?|specs?|src|lib)$|\.[cm]?[jt]sx?$/.test(word);
}

/** jest and vitest take any part of a path. */
function selects(word: string, { cwd }: ScriptCommand, file: string): boolean {
  return /^(?:\.\/)?[^/]*[*{]/.test(word) || covers(word, cwd, file) || file.includes(posix.normalize(word));
}

function wholeSetup(runner: Runner, place: TestPlace, { words, cwd, env }: ScriptCommand): RunnerSetup {
  const home = configuredHome(place) ?? readPackage(place.tree, cwd);
  const setup = setupFrom(runner, place, home, words);
  const start = runner.startedAt(words);
  const args = start < 0 ? withoutLaunchers(words).slice(setup.launcher.length) : words.slice(start + 1);
  const known = Object.entries(env).filter(
    ([name, value]) => !OF_THE_TERMINAL.test(name) && !value.includes(UNKNOWN),
  );
  const options = [env.NODE_OPTIONS, setup.env.NODE_OPTIONS].filter((one) => one && !one.includes(UNKNOWN));
  const configText = setup.configFiles.map((path) => place.tree.read(path)).join('\n');
  return {
    ...setup,
    prefix: prefixOf(words.slice(0, Math.max(0, start))),
    flags:
      runner === anyScript || runner.startsNode
        ? nodeFlags(setup, args)
        : [...allFlags(runner, args), ...place.settings.args],
    env: { ...Object.fromEntries(known), ...(options.length > 0 ? { NODE_OPTIONS: options.join(' ') } : {}) },
    checksTypes:
      setup.checksTypes ||
      (runner.name === 'vitest' &&
        (args.some((arg) => /^--typecheck(?!.*=false)/.test(arg)) ||
          /typecheck:\s*\{[^}]*enabled:\s*true/.test(configText))),
  };
}

/** Programs such as `nyc` and `dotenv` can change how tests load. Node's own flags are in NODE_OPTIONS by now. */
function prefixOf(before: readonly string[]): string[] {
  const words = withoutLaunchers(before);
  const isPlainLaunch = /^(?:node|pnpm|yarn|bun)$/.test(words[0] ?? '') && !/\.[cm]?js$/.test(words[1] ?? '');
  return isPlainLaunch || words.some((word) => word.includes(UNKNOWN)) ? [] : words;
}

/** Where Node runs the file itself, the runner's own flags would be refused. */
function nodeFlags({ flags }: RunnerSetup, args: readonly string[]): string[] {
  const strict =
    /^--(?:throw-deprecation|pending-deprecation|unhandled-rejections=|no-experimental-|env-file=)/;
  return [...args.filter((arg) => strict.test(arg)), ...flags];
}

function allFlags({ valueFlags }: Runner, args: readonly string[]): string[] {
  return args.flatMap((arg, index) => {
    const isListed = valueFlags.includes(arg.replace(/=.*/s, ''));
    if (!arg.startsWith('-') || (!isListed && NOT_OURS_TO_COPY.test(arg.replace(/=.*/s, '')))) return [];
    const next = args[index + 1] ?? '-';
    const takesNext =
      !arg.includes('=') && (isListed || !(next.startsWith('-') || next === 'run' || isPath(next)));
    const flag = takesNext ? [arg, next] : [arg];
    return flag.some((word) => word.includes(UNKNOWN)) ? [] : flag;
  });
}
