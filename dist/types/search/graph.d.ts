/** A commit's position in a `CommitGraph`. */
export type Node = number;
/** 1 at the position of each member. */
export type NodeSet = Uint8Array;
/**
 * The ancestors of one commit, parents before children and first parents' history first.
 * In that order a first-parent commit comes right after exactly its own ancestors.
 */
export interface CommitGraph {
    readonly ids: readonly string[];
    readonly parents: readonly (readonly Node[])[];
    readonly nodeOf: ReadonlyMap<string, Node>;
    readonly tip: Node;
}
export declare function buildGraph(tip: string, parentsOf: (id: string) => readonly string[]): CommitGraph;
export declare function parentsOf(graph: CommitGraph, node: Node): readonly Node[];
export declare function idOf(graph: CommitGraph, node: Node): string;
/** The given commits and all their ancestors. */
export declare function withAncestors(graph: CommitGraph, starts: readonly Node[]): NodeSet;
/** The given commits and all their descendants. */
export declare function withDescendants(graph: CommitGraph, starts: readonly Node[]): NodeSet;
export declare function membersOf(set: NodeSet): Node[];
/** `start` and its first parents, newest first. */
export declare function firstParentChain(graph: CommitGraph, start: Node): Node[];
/** The merge that brought a commit to the tip's first-parent line, unless it was made there. */
export declare function mainlineMergeOf(graph: CommitGraph, node: Node): Node | undefined;
