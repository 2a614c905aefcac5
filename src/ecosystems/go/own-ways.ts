import { posix } from 'node:path';
import { isWithin } from '../../model/paths.js';
import { once } from '../../model/remember.js';
import { type OwnCommand, UNKNOWN } from '../../own-way/shell.js';
import {
  configuredArgs,
  distinctWays,
  MAX_OWN_WAYS,
  valuesOf,
  variablesInUse,
  type Way,
  wayOf,
} from '../compiled/own-way.js';
import { GO_RUNNERS, goFlagsOf } from './flags.js';
import { folderOf } from './packages.js';
import type { TestPackage } from './test-package.js';

const OF_THE_TOOLS = /^(?:GO(?:ARCH|DEBUG|EXPERIMENT|MAXPROCS|RACE|GC|MEMLIMIT|FIPS140)|CGO_\w+)$/;
const CHANGES_THE_PROGRAM = /^-(?:race|msan|asan|gcflags=|ldflags=)/;
const RACE: Way = {
  args: ['-race'],
  env: {},
  sentence: 'Ran the tests with -race, as they speak of a race.',
};
const SPEAKS_OF_RACE = /\b[Rr]ac(?:e|y)\b|Race|[Cc]oncurren/;

/** The ways in which the project runs this package's tests, where they differ from a plain `go test`. */
export function goOwnWays(suite: TestPackage): Way[] {
  const { project, versions, tested } = suite;
  const sources = versions[0]?.sources ?? [];
  const code = once(() =>
    [...sources.map(({ text }) => text), ...tested.map((path) => project.fix.read(path))].join('\n'),
  );
  const configured = goFlagsOf(configuredArgs(project, GO_RUNNERS));
  const ways = project.ownCommands().flatMap((command) => {
    const args = testArguments(command);
    if (args === undefined || !runsHere(command, args)) return [];
    const flags = goFlagsOf([...(command.env.GOFLAGS?.match(/\S+/g) ?? []), ...args]);
    if (!covers(command, flags.packages, suite)) return [];
    const isKnown = (word: string): boolean => !word.includes(UNKNOWN);
    const tags = flags.tags.filter(
      (tag) => isKnown(tag) && ![...suite.tags, ...configured.tags].includes(tag),
    );
    const own = [
      ...flags.build.filter((flag) => CHANGES_THE_PROGRAM.test(flag) && !configured.build.includes(flag)),
      ...(tags.length > 0 ? [`-tags=${tags}`] : []),
      ...flags.run.filter((flag, index) => isDefinedIn(code(), flag, flags.run[index + 1])),
    ];
    return wayOf(command, own.filter(isKnown), variablesInUse(command, OF_THE_TOOLS, code)) ?? [];
  });

  const usesRace = (way: Way): boolean => way.args.includes('-race');
  const needsRace =
    !ways.some(usesRace) &&
    !configured.build.includes('-race') &&
    [...suite.edited.values()].some((text) => SPEAKS_OF_RACE.test(text));
  return distinctWays([...ways, ...(needsRace ? [RACE] : [])])
    .sort((a, b) => Number(usesRace(b)) - Number(usesRace(a)))
    .slice(0, MAX_OWN_WAYS);
}

/** The arguments that reach `go test`. Undefined for any other command. */
function testArguments({ words }: OwnCommand): string[] | undefined {
  const [program = '', subcommand] = words;
  const wrapperAt = words.findIndex((word) => /(?:^|\/)(?:gotestsum|ginkgo)(?:@\S+)?$/.test(word));
  if (wrapperAt === 0 || (wrapperAt === 2 && ['run', 'tool'].includes(subcommand ?? ''))) {
    const rest = words.slice(wrapperAt + 1);
    if (words[wrapperAt]?.includes('ginkgo')) return rest.map((word) => (word === '-r' ? './...' : word));
    const passed = rest.includes('--') ? rest.slice(rest.indexOf('--') + 1) : [];
    return goFlagsOf(passed).packages.length > 0 ? passed : ['./...', ...passed];
  }
  // A Makefile may find the program with `$(shell which go)`.
  const isGo = /(?:^|\/)(?:rich)?go$/.test(program) || (program === UNKNOWN && words.includes('./...'));
  return isGo && subcommand === 'test' ? words.slice(2) : undefined;
}

/** False for benchmarks, fuzzing, and builds for another machine. A 64-bit Linux does run programs for the 386. */
function runsHere({ env }: OwnCommand, args: readonly string[]): boolean {
  return (
    (env.GOOS ?? 'linux') === 'linux' &&
    ['amd64', '386'].includes(env.GOARCH ?? 'amd64') &&
    valuesOf(args, '-bench', '-fuzz', '-exec').length === 0
  );
}

function covers({ cwd }: OwnCommand, patterns: readonly string[], { module, folder }: TestPackage): boolean {
  return (patterns.length > 0 ? patterns : ['.']).some((pattern) => {
    if (pattern.includes(UNKNOWN)) return isWithin(folder, cwd);
    const stem = pattern.replace(/\/?(?:\.\.\.)?$/, '');
    const named = stem.startsWith('.') ? posix.join(cwd, stem) : folderOf(module, stem);
    return named !== undefined && (pattern.endsWith('...') ? isWithin(folder, named) : folder === named);
  });
}

/** Whether the tests declare this flag, as in `flag.Bool("integration", …)`. Golden files must not be rewritten. */
function isDefinedIn(code: string, flag: string, next: string | undefined): boolean {
  const name = /^--?([\w-]+)(?:=|$)/.exec(flag)?.[1];
  const isWhole = flag.includes('=') || (next ?? '-').startsWith('-');
  return (
    name !== undefined &&
    isWhole &&
    !/update|golden|record|regen|write|^u$/i.test(name) &&
    new RegExp(`\\bflag\\.\\w+\\((?:&[\\w.]+, )?"${name}"`).test(code)
  );
}
