/** A Maven artifact. The field names are the POM's. */
export interface Dependency {
    groupId: string;
    artifactId: string;
    version?: string | undefined;
    type?: string | undefined;
    classifier?: string | undefined;
    scope?: string | undefined;
    exclusions?: {
        exclusion: {
            groupId: string;
            artifactId: string;
        }[];
    } | undefined;
}
/** What a project's build files say, whichever tool they are for. */
export interface Declared {
    /** The folders of the tested modules and of those that they depend on. */
    modules: string[];
    /** The project's own artifacts, which must never come from a repository. */
    artifacts: Dependency[];
    dependencies: Dependency[];
    managed: Dependency[];
    /** A parent POM from outside the tree. */
    parent?: Dependency | undefined;
    repositories: string[];
    properties: Record<string, string>;
    /** Folders of resources outside the usual places. */
    resources: string[];
    /** The text of the build files, nearest first, with their properties filled in. */
    text: string;
}
export declare const NOTHING_DECLARED: Declared;
export declare function interpolate(text: string, properties: Readonly<Record<string, string>>): string;
export declare function propertiesIn(text: string): Record<string, string>;
export declare function isSameArtifact(a: Dependency, b: Dependency): boolean;
/** The first mention of an artifact wins. */
export declare function distinct(dependencies: readonly Dependency[]): Dependency[];
