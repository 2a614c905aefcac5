import type { Box } from '../model/impact.js';
import type { Outcome } from '../model/result.js';
import {
  type CommitGraph,
  idOf,
  membersOf,
  type Node,
  parentsOf,
  withAncestors,
  withDescendants,
} from './graph.js';

export interface Scene {
  /** Its tip is the fix. */
  graph: CommitGraph;
  /** Where the test is known to fail: the base, or the tip when there is no fix. */
  start: Node;
  /** Each of these gets a box of its own. */
  landmarks: ReadonlyMap<Node, Box['role']>;
  oldestFailures: readonly Node[];
  candidates: readonly Node[];
  runs: ReadonlyMap<Node, Outcome>;
}

interface Group {
  members: Node[];
  parents: Set<Group>;
  /** How often the look changes on the way up from the oldest box. It keeps the boxes in order. */
  depth: number;
  look: string;
  /** The landmarks among its ancestors, one bit each. */
  below: bigint;
}

const MAX_FOR_READING = 16;

/** Folds the commits from the oldest landmarks up to the tip into a few boxes, newest first. */
export function foldHistory(scene: Scene): Box[] {
  const { graph, runs, landmarks } = scene;
  const shown = membersOf(withDescendants(graph, [...landmarks.keys(), ...scene.candidates]));
  const inferred = inference(scene);
  const candidates = new Set(scene.candidates);
  const outcomeOf = (node: Node): Box['outcome'] => runs.get(node) ?? inferred(node);
  const finestFirst: ((node: Node) => string)[] = [
    (node) => `${outcomeOf(node)} ${runs.has(node)}`,
    outcomeOf,
    inferred,
  ];
  let groups: Group[] = [];
  for (const lookOf of finestFirst) {
    groups = groupAlike(scene, shown, (node) => `${candidates.has(node)} ${lookOf(node)}`);
    if (groups.length <= MAX_FOR_READING) break;
  }
  const ordered = childrenFirst(groups);
  return ordered.map((group) => {
    const { members } = group;
    const newest = members.at(-1) as Node;
    const role = landmarks.get(newest) ?? (candidates.has(newest) ? 'candidate' : undefined);
    return {
      commit: idOf(graph, newest),
      commits: members.length,
      run: members.filter((node) => runs.has(node)).length,
      outcome: members.every((node) => outcomeOf(node) === outcomeOf(newest)) ? outcomeOf(newest) : 'mixed',
      ...(role ? { role } : {}),
      parents: nearestParents(group).map((parent) => ordered.indexOf(parent)),
    };
  });
}

function inference({ graph, start, oldestFailures, runs }: Scene): (node: Node) => Box['outcome'] {
  const afterFailure = withDescendants(graph, oldestFailures);
  const beforeStart = withAncestors(graph, [start]);
  const passes = [...runs.keys()].filter((node) => runs.get(node) === 'pass' && !afterFailure[node]);
  const beforePass = withAncestors(graph, passes);
  return (node) => (afterFailure[node] && beforeStart[node] ? 'fail' : beforePass[node] ? 'pass' : 'unknown');
}

function groupAlike(
  { graph, landmarks }: Scene,
  shown: readonly Node[],
  lookOf: (node: Node) => string,
): Group[] {
  const bits = new Map([...landmarks.keys()].map((node, index) => [node, 1n << BigInt(index)]));
  const groups = new Map<string, Group>();
  const groupOf = new Map<Node, Group>();
  for (const node of shown) {
    const parents = parentsOf(graph, node).flatMap((parent) => groupOf.get(parent) ?? []);
    const look = landmarks.has(node) ? `landmark ${node}` : lookOf(node);
    const depth = Math.max(0, ...parents.map((parent) => parent.depth + Number(parent.look !== look)));
    const below = parents.reduce((all, parent) => all | parent.below, bits.get(node) ?? 0n);
    const key = `${depth} ${below} ${look}`;
    const group = groups.get(key) ?? { members: [], parents: new Set(), depth, look, below };
    groups.set(key, group);
    groupOf.set(node, group);
    group.members.push(node);
    for (const parent of parents) if (parent !== group) group.parents.add(parent);
  }
  return [...groups.values()];
}

/** An edge raises the depth, or keeps it and adds a landmark. */
function childrenFirst(groups: readonly Group[]): Group[] {
  return groups.toSorted((a, b) => b.depth - a.depth || Number(b.below - a.below));
}

/** Without the edges that a longer path implies. */
function nearestParents(group: Group): Group[] {
  const further = new Set([...group.parents].flatMap((parent) => [...parent.parents]));
  for (const ancestor of further) for (const parent of ancestor.parents) further.add(parent);
  return [...group.parents].filter((parent) => !further.has(parent));
}
