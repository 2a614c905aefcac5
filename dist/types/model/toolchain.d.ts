export type ToolchainKind = 'jdk' | 'node' | 'python';
/** A JDK, a Node or a Python that is installed on this machine. */
export interface Toolchain {
    /** Major, minor and patch. Java 1.8.0_392 is [8, 0, 392]. */
    version: readonly [number, number, number];
    /** Absolute: a value for JAVA_HOME, or the prefix of a Node, or of a Python outside any virtual environment. */
    home: string;
    /** The absolute path of `java`, `node` or `python`. */
    program: string;
}
/** The user's default comes first (JAVA_HOME, then PATH), and the others from newest to oldest. */
export type Toolchains = (kind: ToolchainKind) => Promise<readonly Toolchain[]>;
