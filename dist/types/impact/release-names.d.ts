/** The tags that name a release of the fixed files. A monorepo also tags its other packages. */
export declare function releaseTags<Tag extends {
    name: string;
}>(tags: readonly Tag[], fixedFiles: readonly string[]): Tag[];
export declare function isPreRelease(tag: string): boolean;
export declare function isReleaseBranch(name: string): boolean;
/** The number that GitHub puts in the subject of a merge or a squashed commit. */
export declare function pullRequestIn(subject: string): number | undefined;
