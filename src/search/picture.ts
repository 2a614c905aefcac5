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

export interface PictureInput {
  /** Its tip is the fix. */
  graph: CommitGraph;
  /** Where the test is known to fail: the base, or the tip when there is no fix. */
  start: Node;
  /** The commits that get a box of their own, such as the fix and the culprit. */
  landmarks: ReadonlyMap<Node, Box['role']>;
  oldestFailures: readonly Node[];
  candidates: readonly Node[];
  runs: ReadonlyMap<Node, Outcome>;
}

interface Group {
  members: Node[];
  parents: Set<Group>;
  /** How often the kind of commit changes between the oldest box and this one. It keeps the boxes in order. */
  depth: number;
  kind: string;
  /** The landmarks among its ancestors, one bit each. */
  below: bigint;
}

const MAX_READABLE_BOXES = 16;

/** Folds the commits from the oldest landmarks up to the tip into a few boxes, newest first. */
export function foldHistory(input: PictureInput): Box[] {
  const { graph, runs, landmarks } = input;
  const shown = membersOf(withDescendants(graph, [...landmarks.keys(), ...input.candidates]));
  const inferred = inference(input);
  const candidates = new Set(input.candidates);
  const outcomeOf = (node: Node): Box['outcome'] => runs.get(node) ?? inferred(node);
  const finestFirst: ((node: Node) => string)[] = [
    (node) => `${outcomeOf(node)} ${runs.has(node)}`,
    outcomeOf,
    inferred,
  ];
  let groups: Group[] = [];
  for (const kindOf of finestFirst) {
    groups = groupAlike(input, shown, (node) => `${candidates.has(node)} ${kindOf(node)}`);
    if (groups.length <= MAX_READABLE_BOXES) break;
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

function inference({ graph, start, oldestFailures, runs }: PictureInput): (node: Node) => Box['outcome'] {
  const afterFailure = withDescendants(graph, oldestFailures);
  const beforeStart = withAncestors(graph, [start]);
  const passes = [...runs.keys()].filter((node) => runs.get(node) === 'pass' && !afterFailure[node]);
  const beforePass = withAncestors(graph, passes);
  return (node) => (afterFailure[node] && beforeStart[node] ? 'fail' : beforePass[node] ? 'pass' : 'unknown');
}

function groupAlike(
  { graph, landmarks }: PictureInput,
  shown: readonly Node[],
  kindOf: (node: Node) => string,
): Group[] {
  const bits = new Map([...landmarks.keys()].map((node, index) => [node, 1n << BigInt(index)]));
  const groups = new Map<string, Group>();
  const groupOf = new Map<Node, Group>();
  for (const node of shown) {
    const parents = parentsOf(graph, node).flatMap((parent) => groupOf.get(parent) ?? []);
    const kind = landmarks.has(node) ? `landmark ${node}` : kindOf(node);
    const depth = Math.max(0, ...parents.map((parent) => parent.depth + Number(parent.kind !== kind)));
    const below = parents.reduce((all, parent) => all | parent.below, bits.get(node) ?? 0n);
    const key = `${depth} ${below} ${kind}`;
    const group = groups.get(key) ?? { members: [], parents: new Set(), depth, kind, below };
    groups.set(key, group);
    groupOf.set(node, group);
    group.members.push(node);
    for (const parent of parents) if (parent !== group) group.parents.add(parent);
  }
  return [...groups.values()];
}

/** A child has a greater depth than its parent, or the same depth and more landmarks below it. */
function childrenFirst(groups: readonly Group[]): Group[] {
  return groups.toSorted((a, b) => b.depth - a.depth || Number(b.below - a.below));
}

/** A group's parents, without those that are also reached through another parent. */
function nearestParents(group: Group): Group[] {
  const further = new Set([...group.parents].flatMap((parent) => [...parent.parents]));
  for (const ancestor of further) for (const parent of ancestor.parents) further.add(parent);
  return [...group.parents].filter((parent) => !further.has(parent));
}
