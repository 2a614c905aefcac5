import { listSome } from '../../../model/text.js';
import type { Toolchain } from '../../../model/toolchain.js';
import { flagsIn } from '../../../own-way/flags.js';
import { UNKNOWN } from '../../../own-way/shell.js';
import { affectsResults, firstOfEach, plausiblyForTests, withoutSiblings } from '../install/dependencies.js';
import { labelOf, pythonOfItsDay, supporting } from '../install/interpreters.js';
import { pinsFor } from '../manifest/lockfile.js';
import { nameOf, type Requirement } from '../manifest/requirements.js';
import type { DjangoSetup } from '../run/django.js';
import { findPytestConfig } from '../run/pytest-config.js';
import { addoptsOf, pytestFlagsIn } from '../run/pytest-flags.js';
import { type OwnWay, type Strategy, withRunner } from '../strategy.js';
import { withRoot } from './job.js';
import type { TestCommand } from './test-commands.js';

const DJANGO_FLAGS = { switches: ['--debug-mode'], valued: ['--settings'] };
const HAS_UPPER_BOUND = /^[^;]*(?:<|==|~=)/;
// Entry points and extension modules exist only once the project is installed.
const NEEDS_INSTALL = /entry[-_]points|\.plugins\b|ext[-_]modules|cythonize/;

type OwnStrategy = Strategy & { own: OwnWay };

/**
 * At most three strategies that do as the project does where that differs from `lean`. A project tests on a
 * matrix of versions, and a bug may show at only one end of it, so the first is followed by both ends.
 */
export function ownWaysOf(
  lean: Strategy,
  commands: readonly TestCommand[],
  django: DjangoSetup | undefined,
): OwnStrategy[] {
  const written = commands.length > 0 ? commands : [impliedCommand(lean, django)];
  const ways = distinct(written.map((command) => strategyOf(lean, command, django)));
  const [first, last] = [ways[0], ways.at(-1)];
  if (!first || !last) return [];
  const withOtherFlags = ways.slice(1, -1).find(({ own }) => own.args.join() !== first.own.args.join());
  const supported = supporting(lean.pythons, lean.fix.members[0].python);
  const newestFirst = supported.toSorted((a, b) => b.version[1] - a.version[1]);
  const on = (way: OwnStrategy, python: Toolchain | undefined): OwnStrategy =>
    python && commands.length > 0 ? { ...way, python } : way;
  const chosen = [
    first,
    on(last, pythonOfItsDay(newestFirst, lean.project.toolsDate)),
    withOtherFlags ?? on(first, lean.fix.members[0].python ? newestFirst.at(-1) : undefined),
  ];
  return distinct(chosen).filter((way) => differencesOf(way, lean).length > 0);

  function distinct(all: OwnStrategy[]): OwnStrategy[] {
    const keys = all.map((way) => differencesOf(way, lean).join());
    return all.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
  }
}

/** The sentence for the result. It also keeps the cached results of two ways apart. */
export function describeOwnWay(way: OwnStrategy, lean: Strategy): string {
  return `Ran the tests ${differencesOf(way, lean).join(', ')}, following ${way.own.source}.`;
}

/** With no command to read, pytest's configuration or Django's script still says how the tests are run. */
function impliedCommand({ fix, files }: Strategy, django: DjangoSetup | undefined): TestCommand {
  const config = findPytestConfig(fix.tree, files[0] ?? '');
  const source = config ?? django?.script ?? django?.settings?.file ?? '';
  const runner = config ? 'pytest' : 'script';
  return { runner, source, cwd: fix.members[0].dir, args: [], env: {}, requirements: [] };
}

function strategyOf(lean: Strategy, command: TestCommand, django: DjangoSetup | undefined): OwnStrategy {
  const { fix, project, closure, files } = lean;
  const runner = runnerOf(lean, command, django);
  const listed = plausiblyForTests(firstOfEach(withoutSiblings(fix, command.requirements)));
  const runtime = fix.members.flatMap((member) => member.runtime);
  const isPin = (one: Requirement): boolean =>
    HAS_UPPER_BOUND.test(one) && !runtime.includes(one) && runtime.map(nameOf).includes(nameOf(one));
  const words = [...addoptsOf(fix.tree, files[0] ?? ''), ...command.args];
  const conftests = closure.testSide.map((path) => fix.tree.read(path) ?? '').join('\n');
  const { args, conftestArgs } =
    runner === 'pytest'
      ? pytestFlagsIn(words, conftests)
      : { args: runner === 'django' ? flagsIn(command.args, DJANGO_FLAGS) : [], conftestArgs: [] };
  const isCommandsFolder = command.cwd !== '.' && !command.cwd.includes(UNKNOWN);
  const { DJANGO_SETTINGS_MODULE, ...others } = command.env;
  return {
    ...lean,
    runner,
    django: runner === 'django' ? django : lean.django,
    tools: withRunner(runner, firstOfEach([...listed, ...lean.tools])),
    own: {
      source: command.source,
      args: [...args, ...conftestArgs],
      conftestArgs,
      env: lean.django && DJANGO_SETTINGS_MODULE === lean.django.settings?.module ? others : command.env,
      cwd: project.runner.cwd ?? (isCommandsFolder ? command.cwd : fix.members[0].dir),
      pins: listed.filter(isPin),
      isUnlocked: command.source !== '' && !isLocked(runtime, lean),
      builds: fix.members[0].files.some((path) => NEEDS_INSTALL.test(fix.tree.read(path) ?? '')),
    },
  };
}

function isLocked(runtime: readonly Requirement[], { fix }: Strategy): boolean {
  const open = runtime.filter((requirement) => !/^[^;]*==/.test(requirement));
  return pinsFor(fix.tree, fix.members[0].dir, open).isComplete;
}

function runnerOf(
  lean: Strategy,
  { runner }: TestCommand,
  django: DjangoSetup | undefined,
): Strategy['runner'] {
  if (lean.runner === 'doctest' || lean.runner === lean.project.runner.name) return lean.runner;
  if (runner === 'pytest' || runner === 'unittest') return runner;
  return django && (runner === 'django' || django.script || lean.runner !== 'pytest')
    ? 'django'
    : lean.runner;
}

function differencesOf({ own, runner, python, tools, django }: OwnStrategy, lean: Strategy): string[] {
  const known = [...lean.tools, ...own.pins, ...lean.fix.members.flatMap(({ runtime }) => runtime)].map(
    nameOf,
  );
  const added = tools
    .filter(affectsResults)
    .map(nameOf)
    .filter((name) => !known.includes(name));
  const script = runner === 'django' && lean.django?.settings ? django?.script : undefined;
  const variables = Object.entries(own.env).map(([name, value]) => `${name}=${withRoot(value, '.')}`);
  const settings = [...own.args.map((arg) => withRoot(arg, '.')), ...variables];
  return [
    script ? `through ${script}` : runner !== lean.runner && `with ${runner}`,
    settings.length > 0 && `with ${settings.join(' ')}`,
    own.pins.length + added.length > 0 && `with ${listSome([...own.pins, ...added], own.pins.length + 5)}`,
    own.isUnlocked && "with the dependencies of the fix's day",
    own.builds && !lean.fix.members[0].needsBuild && 'with the project installed',
    own.cwd !== (lean.project.runner.cwd ?? lean.fix.members[0].dir) && `in ${own.cwd}`,
    python !== lean.python && `on Python ${labelOf(python)}`,
  ].filter((part) => typeof part === 'string');
}
