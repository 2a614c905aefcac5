import type { Finding, HuntResult, TestId } from '../model/result.js';
import { buildGraph, idOf, type Node } from '../search/graph.js';
import { buildPrior, NO_HINTS } from '../search/prior.js';
import { conclude } from '../search/search.js';
import type { Observation } from '../search/state.js';
import { groupFindings, isSameTest } from '../verdict/findings.js';

/**
 * The findings of a replay that was split into shards. Each shard searched and confirmed on its own, so
 * they differ only where one shard's part of the replay overturned the search.
 */
export function joinFindings(shards: readonly HuntResult[]): Finding[] {
  const tests = (shards[0]?.findings ?? []).flatMap((finding) => finding.tests);
  const joined = tests.map((test) => {
    const shardFindings = shards.flatMap(
      ({ findings }) => findings.find((finding) => finding.tests.some((one) => isSameTest(one, test))) ?? [],
    );
    return {
      ...combine(shards, test, shardFindings),
      // Only the first shard runs mutants.
      ...(shardFindings[0]?.strength ? { strength: shardFindings[0].strength } : {}),
      tests: [test],
      complete: shardFindings.every(({ complete }) => complete),
    };
  });
  return groupFindings(joined);
}

function combine(shards: readonly HuntResult[], test: TestId, shardFindings: readonly Finding[]): Finding {
  const [first] = shardFindings as [Finding];
  const answerOf = (commits: readonly string[]): string => commits.toSorted().join();
  if (shardFindings.every(({ commits }) => answerOf(commits) === answerOf(first.commits))) return first;
  const undecided = shardFindings.find(({ commits }) => commits.length === 0);
  if (undecided) return undecided;

  const { base, fix, commitInfo } = shards[0] as HuntResult;
  const graph = buildGraph(first.fixVerified ? base : fix, (id) => commitInfo[id]?.parents ?? []);
  const observations = new Map<Node, Observation>();
  for (const probe of shards.flatMap(({ probes }) => probes.filter(({ purpose }) => purpose === 'replay'))) {
    const node = graph.nodeOf.get(probe.commit);
    const run = probe.tests.find((one) => isSameTest(one, test));
    if (node !== undefined && run)
      observations.set(node, { outcome: run.outcome, symptom: run.message ?? '' });
  }
  const conclusion = conclude({ graph, prior: buildPrior(graph, NO_HINTS), observations });
  const nodes = conclusion.kind === 'never-passed' ? [conclusion.failure] : conclusion.commits;
  const commits = nodes.map((node) => idOf(graph, node));
  const { mergedBy: _mergedBy, impact: _impact, ...common } = first;
  return (
    shardFindings.find((finding) => answerOf(finding.commits) === answerOf(commits)) ?? {
      ...common,
      verdict: conclusion.kind === 'never-passed' ? 'at-least-since' : 'candidates',
      commits,
      evidence: first.evidence.filter(({ role }) => role === 'fix' || role === 'base'),
      reason: 'This follows from the runs of several shards together, and no one shard confirmed it.',
    }
  );
}
