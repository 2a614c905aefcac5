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

export function buildGraph(tip: string, parentsOf: (id: string) => readonly string[]): CommitGraph {
  const ids: string[] = [];
  const parents: Node[][] = [];
  const nodeOf = new Map<string, Node>();
  const stack = [tip];
  for (let id = stack.at(-1); id !== undefined; id = stack.at(-1)) {
    const own = parentsOf(id);
    const waiting = own.find((parent) => !nodeOf.has(parent));
    if (waiting !== undefined) {
      stack.push(waiting);
      continue;
    }
    stack.pop();
    nodeOf.set(id, ids.length);
    ids.push(id);
    parents.push([...new Set(own)].map((parent) => nodeOf.get(parent) as Node));
  }
  return { ids, parents, nodeOf, tip: ids.length - 1 };
}

export function parentsOf(graph: CommitGraph, node: Node): readonly Node[] {
  return graph.parents[node] ?? [];
}

export function idOf(graph: CommitGraph, node: Node): string {
  return graph.ids[node] as string;
}

/** The given commits and all their ancestors. */
export function withAncestors(graph: CommitGraph, starts: readonly Node[]): NodeSet {
  const set = setOf(graph, starts);
  for (let node = set.lastIndexOf(1); node >= 0; node--) {
    if (set[node]) for (const parent of parentsOf(graph, node)) set[parent] = 1;
  }
  return set;
}

/** The given commits and all their descendants. */
export function withDescendants(graph: CommitGraph, starts: readonly Node[]): NodeSet {
  const set = setOf(graph, starts);
  for (let node = Math.max(0, set.indexOf(1)); node <= graph.tip; node++) {
    for (const parent of parentsOf(graph, node)) if (set[parent]) set[node] = 1;
  }
  return set;
}

export function membersOf(set: NodeSet): Node[] {
  const members: Node[] = [];
  for (let node = 0; node < set.length; node++) if (set[node]) members.push(node);
  return members;
}

/** `start` and its first parents, newest first. */
export function firstParentChain(graph: CommitGraph, start: Node): Node[] {
  const chain: Node[] = [];
  for (let node: Node | undefined = start; node !== undefined; node = parentsOf(graph, node)[0]) {
    chain.push(node);
  }
  return chain;
}

/** The merge that brought a commit to the tip's first-parent line, unless it was made there. */
export function mainlineMergeOf(graph: CommitGraph, node: Node): Node | undefined {
  const owner = firstParentChain(graph, graph.tip).findLast((mainline) => mainline >= node);
  return owner === node ? undefined : owner;
}

function setOf(graph: CommitGraph, nodes: readonly Node[]): NodeSet {
  const set = new Uint8Array(graph.ids.length);
  for (const node of nodes) set[node] = 1;
  return set;
}
