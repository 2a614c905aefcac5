import type { Toolchain } from '../../model/toolchain.js';
export declare const QUICK_JVM: readonly string[];
export declare function declaredLevel(buildText: string): number | undefined;
/** For a build that names no level, or inherits it from outside the tree. */
export declare function levelOfTheTime(date: string): number | undefined;
export declare function isUsable({ version: [major] }: Toolchain): boolean;
export declare function lowestLevelOf({ version: [major] }: Toolchain): number;
/** The oldest that is new enough: the nearest to what the code was written for. */
export declare function oldestJdkFor(level: number | undefined, jdks: readonly Toolchain[]): Toolchain | undefined;
/** The default, unless it is too old for this level or the level is older than Java 8. */
export declare function preferredJdk(level: number | undefined, jdks: readonly Toolchain[]): Toolchain | undefined;
/** The values for `-source`, in the order to try them. The fix's test may need more than the snapshot does. */
export declare function sourceLevels(jdk: Toolchain, own: number | undefined, atFix: number | undefined): string[];
export declare function levelName(level: number): string;
/** Names the JDK that would suit this level, when the one in use is far from it. */
export declare function adviceFor(jdk: Toolchain, level: number | undefined): string | undefined;
export declare function programOf(jdk: Toolchain, name: string): string;
