import { posix } from 'node:path';
import { isWithin } from '../../../model/paths.js';
import { flagsIn } from '../../../own-way/flags.js';
import type { OwnCommand } from '../../../own-way/shell.js';
import type { BuildTool } from '../manifest/layout.js';

/** How the project calls Maven or Gradle to run its tests. */
export interface Invocation {
  /** The file that says so. */
  source?: string;
  /** Each is one word, such as `-Dname=value` or `-Pprofile`. */
  flags: string[];
  env: Record<string, string>;
  /** For the JVM of the tests, and for that of the build tool. */
  testOptions: string[];
  toolOptions: string[];
}

export const PLAIN_INVOCATION: Invocation = { flags: [], env: {}, testOptions: [], toolOptions: [] };

const PROGRAMS = { Maven: /^mvn[wd]?$/, Gradle: /^gradlew?$/ };
const RUNS_TESTS = /^(?:.*:)?(?:\w*[tT]ests?|integration-test|verify|package|install|check|build)$/;
const DOES_MORE =
  /^-D(?:skipTests|maven\.test\.skip)(?:=true)?$|^(?:-x|--exclude-task)$|^(?!-D).*(?:deploy|release|publish|sonar)/i;
// These choose tests or a compiler, or describe the CI machine and its logs.
const NOT_FOR_US =
  /^-D(?:(?:it\.)?test=|maven\.|java\.version|style\.|jansi\.|gpg\.|https?\.|aether\.|org\.(?:gradle|slf4j\.simpleLogger)\.|surefire\.rerun)|^-Porg\.gradle\./;
const JVM_VARIABLES: readonly string[] = ['JAVA_TOOL_OPTIONS', 'JDK_JAVA_OPTIONS', '_JAVA_OPTIONS'];
const TOOL_VARIABLES: readonly string[] = ['MAVEN_OPTS', 'GRADLE_OPTS', 'JAVA_OPTS'];
const JVM_OPTION = /^-(?:D.|X[a-z]|XX:|(?:ea|da|esa)\b|javaagent:|-add-|-enable-|-illegal-access)/;

/** The first of the project's commands that runs all the tests, or else those of the module in `home`. */
export function invocationOf(
  commands: readonly OwnCommand[],
  tool: BuildTool | undefined,
  home: string,
): Invocation {
  if (tool === undefined || tool === 'Ant') return PLAIN_INVOCATION;
  const calls = commands
    .filter(
      ({ words: [program = ''], cwd }) => PROGRAMS[tool].test(posix.basename(program)) && isWithin(home, cwd),
    )
    .map((command) => ({
      ...command,
      words: joinedFlags([...wordsOf(command.env.MAVEN_ARGS), ...command.words.slice(1)]),
    }))
    .filter(({ words }) => runsTests(words, tool));
  const modulesOf = (words: string[]): string[] =>
    flagsIn(words, { switches: [], valued: ['-pl', '--projects'] });
  const call =
    calls.find(({ words }) => modulesOf(words).length === 0) ??
    calls.find(({ words }) => modulesOf(words).join().includes(posix.basename(home)));
  if (!call) return PLAIN_INVOCATION;
  const optionsIn = (names: readonly string[]): string[] =>
    jvmOptionsIn(names.flatMap((name) => wordsOf(call.env[name])));
  const special = [...JVM_VARIABLES, ...TOOL_VARIABLES, 'MAVEN_ARGS'];
  return {
    source: call.source,
    flags: settingFlagsIn(call.words),
    env: Object.fromEntries(Object.entries(call.env).filter(([name]) => !special.includes(name))),
    testOptions: optionsIn(JVM_VARIABLES),
    toolOptions: optionsIn([...JVM_VARIABLES, ...TOOL_VARIABLES]),
  };
}

/** The properties and profiles among a build tool's arguments. */
export function settingFlagsIn(words: readonly string[]): string[] {
  return joinedFlags(words).filter((word) => /^-[DP][^\uFFFD]+$/.test(word) && !NOT_FOR_US.test(word));
}

export function jvmOptionsIn(words: readonly string[]): string[] {
  return joinedFlags(words).filter(isJvmOption);
}

export function isJvmOption(word: string): boolean {
  return JVM_OPTION.test(word);
}

/** Makes one word of each flag and its value: `-D a=b` becomes `-Da=b`. */
export function joinedFlags(words: readonly string[]): string[] {
  return words
    .join('\0')
    .replace(/(?<=^|\0)(?:-D\0|--(?:define|system-prop)[\0=])/g, '-D')
    .replace(/(?<=^|\0)(?:-P\0|--(?:activate-profiles|project-prop)[\0=])/g, '-P')
    .replace(/(?<=^|\0)(--add-\w+|--enable-native-access)\0/g, '$1=')
    .split('\0')
    .filter(Boolean);
}

/** Splits at spaces outside quotes, as Surefire and the JVM do. */
export function wordsOf(line: string | undefined): string[] {
  const words = line?.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

function runsTests(words: readonly string[], tool: BuildTool): boolean {
  if (words.some((word) => DOES_MORE.test(word))) return false;
  // With no goal, Maven runs the POM's default one.
  const isDefault = tool === 'Maven' && words.every((word) => /^-(?!v$|-version$)/.test(word));
  return isDefault || words.some((word) => RUNS_TESTS.test(word));
}
