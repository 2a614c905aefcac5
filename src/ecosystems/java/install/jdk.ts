import { posix } from 'node:path';
import type { Toolchain } from '../../../model/toolchain.js';

const LEVELS: readonly RegExp[] = [
  /<(?:maven\.compiler?\.)?(?:release|source)>\s*(?:1\.)?(\d+)\s*</,
  /<(?:java|jdk|javac\.src)\.version>\s*(?:1\.)?(\d+)\s*</,
  /(?:sourceCompatibility|options\.release|JavaLanguageVersion\.of|jvmToolchain)(?:\.set)?\W+(?:JavaVersion\.VERSION_)?(?:1[._])?(\d+)/,
  /(?:\bsource\s*=\s*|javac\.source"\s+value\s*=\s*)["']?(?:1\.)?(\d+)/,
];
/** The long-term releases, by the date before which a project cannot have needed a newer one. */
const RELEASES: readonly [before: string, level: number][] = [
  ['2014-03', 7],
  ['2018-09', 8],
  ['2021-09', 11],
  ['2023-09', 17],
];
/** Marks a build step that compiles a few classes at a higher level than the rest. */
const FOR_NEWER_JDKS: RegExp = /<multiReleaseOutput>|META-INF\/versions|<include>[^<]*module-info/;
const OLDEST_JDK = 8;
// Java 5 code compiles at level 6, which also allows @Override on an interface's method.
const LOWEST_USUAL_LEVEL = 6;

// Compilers and tests live for seconds, which is too short for the optimising JIT to pay.
// shims/start-java.sh adds the serial collector, unless the user has chosen another.
export const QUICK_JVM: readonly string[] = [
  '-XX:+IgnoreUnrecognizedVMOptions',
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  '-Xshare:auto',
];

export function declaredLevel(buildText: string): number | undefined {
  const usual = buildText.replace(/<execution>[\s\S]*?<\/execution>/g, (step) =>
    FOR_NEWER_JDKS.test(step) ? '' : step,
  );
  const found = LEVELS.map((pattern) => pattern.exec(usual)?.[1]).find(Boolean);
  return found === undefined ? undefined : Number(found);
}

/** A build may compile its tests at a higher level than its production code. */
export function declaredTestLevel(buildText: string): number | undefined {
  const found = /<(?:maven\.compiler\.)?test(?:Release|Source)>\s*(?:1\.)?(\d+)\s*</.exec(buildText)?.[1];
  return found === undefined ? undefined : Number(found);
}

/** Guesses the Java level from the date, for a build that names none or inherits it from outside the tree. */
export function levelOfTheTime(date: string): number | undefined {
  return RELEASES.find(([before]) => date < before)?.[1];
}

export function isUsable({ version: [major] }: Toolchain): boolean {
  return major >= OLDEST_JDK;
}

export function lowestLevelOf({ version: [major] }: Toolchain): number {
  if (major >= 20) return 8;
  if (major >= 12) return 7;
  return major >= 9 ? 6 : 3;
}

/** The oldest JDK that is new enough, which is the nearest to what the code was written for. */
export function oldestJdkFor(level: number | undefined, jdks: readonly Toolchain[]): Toolchain | undefined {
  const oldestFirst = jdks.toSorted((a, b) => a.version[0] - b.version[0]);
  return oldestFirst.find(({ version }) => version[0] >= (level ?? 0)) ?? oldestFirst.at(-1);
}

/** The default JDK, unless it is too old for this level or the level is older than Java 8. */
export function preferredJdk(level: number | undefined, jdks: readonly Toolchain[]): Toolchain | undefined {
  const [usual] = jdks;
  const fits = level === undefined || (level >= OLDEST_JDK && level <= (usual?.version[0] ?? 0));
  return fits ? usual : oldestJdkFor(level, jdks);
}

/** The values for `-source`, in the order to try them. The fix's test may need more than the snapshot does. */
export function sourceLevels(jdk: Toolchain, own: number | undefined, atFix: number | undefined): string[] {
  const [major] = jdk.version;
  const first = Math.max(own ?? 0, atFix ?? major, LOWEST_USUAL_LEVEL);
  const levels = [first, own ?? first].map((level) => Math.min(major, Math.max(level, lowestLevelOf(jdk))));
  return [...new Set(levels)].map(levelName);
}

export function levelName(level: number): string {
  return level <= 8 ? `1.${level}` : String(level);
}

/** Names the JDK that would suit this level, when the one in use is far from it. */
export function adviceFor(jdk: Toolchain, level: number | undefined): string | undefined {
  const [major] = jdk.version;
  if (level === undefined || major === Math.max(level, OLDEST_JDK)) return undefined;
  return `This is Java ${level} code, compiled with JDK ${major}. Installing JDK ${Math.max(level, OLDEST_JDK)} may help.`;
}

export function programOf(jdk: Toolchain, name: string): string {
  return posix.join(jdk.home, 'bin', name);
}
