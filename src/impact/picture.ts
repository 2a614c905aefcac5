import { type Box, MAX_BOXES } from '../model/impact.js';
import type { CommitInfo, Finding, HuntResult, Outcome } from '../model/result.js';
import { buildGraph, type Node } from '../search/graph.js';
import { foldHistory } from '../search/picture.js';

type Runs = Pick<HuntResult, 'fix' | 'base' | 'probes'>;

const MAX_OF_ONE_ROLE = 3;
const AS_IT_WAS: readonly string[] = ['search', 'repeat', 'confirm', 'replay'];

/** The finding with its picture drawn anew. `infoOf` must know every ancestor of the fix. */
export function withPicture(
  { picture: _picture, ...finding }: Finding,
  { fix, base, probes }: Runs,
  infoOf: (commit: string) => CommitInfo | undefined,
): Finding {
  if (finding.commits.length === 0) return finding;
  const graph = buildGraph(fix, (id) => infoOf(id)?.parents ?? []);
  const nodesOf = (ids: readonly string[]): Node[] => ids.flatMap((id) => graph.nodeOf.get(id) ?? []);
  const having = (...roles: string[]): Node[] =>
    nodesOf(finding.evidence.filter(({ role }) => roles.includes(role)).map(({ commit }) => commit));
  const isRange = finding.verdict === 'candidates';
  const named = nodesOf(finding.commits);
  const start = graph.nodeOf.get(finding.fixVerified ? base : fix) ?? graph.tip;

  // Where one commit has two roles, the later one here is shown.
  const roles: [Box['role'], Node[]][] = [
    [undefined, isRange ? [] : having('obstacle')],
    ['last-pass', having('parent', 'last-pass')],
    ['merge', nodesOf(finding.mergedBy ? [finding.mergedBy] : [])],
    [finding.fixVerified ? 'base' : undefined, [start]],
    [finding.fixVerified ? 'fix' : undefined, start === graph.tip ? [] : [graph.tip]],
    ['oldest-failure', having('oldest-failure')],
    ['culprit', having('culprit')],
  ];
  const landmarks = new Map(
    roles.flatMap(([role, nodes]) => nodes.slice(0, MAX_OF_ONE_ROLE).map((node) => [node, role] as const)),
  );

  const [test] = finding.tests;
  const observed = probes
    .filter(({ purpose }) => AS_IT_WAS.includes(purpose))
    .flatMap(({ commit, tests }) =>
      tests
        .filter(({ file, name }) => file === test?.file && name === test.name)
        .map(({ outcome }) => ({ commit, outcome })),
    );
  const runs = new Map<Node, Outcome>();
  for (const { commit, outcome } of [...observed, ...finding.evidence]) {
    for (const node of nodesOf([commit])) runs.set(node, outcome);
  }
  const oldestFailures = isRange ? having('oldest-failure') : named;
  const picture = foldHistory({
    graph,
    start,
    landmarks,
    oldestFailures,
    candidates: isRange ? named : [],
    runs,
  });
  return picture.length <= MAX_BOXES ? { ...finding, picture } : finding;
}
