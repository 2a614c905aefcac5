import type { Dependency } from './dependencies.js';
export interface Framework {
    /** Its class in shims/firstfail/adapters. */
    adapter: string;
    /** Matches the code of a class that is written for it. */
    sign: RegExp;
    /** Matches the name of its jar, in projects that commit their jars. */
    jar: RegExp;
    /** What to add to the declared dependencies so that it can run. */
    missingFrom(declared: readonly Dependency[]): Dependency[];
    /** For a project whose own declaration cannot be found or resolved. */
    fallback: Dependency[];
}
/** `lineage` holds the sources of a test class and of its base classes, nearest first. */
export declare function frameworkOf(lineage: readonly string[]): Framework | undefined;
