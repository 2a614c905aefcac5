import type { Evidence, Finding, Verdict } from '../model/result.js';
import { listSome } from '../model/text.js';
import { ancestry, idOf, mainlineMergeOf, type Node } from '../search/graph.js';
import { shortId } from './findings.js';
import type { Pursuit } from './pursuit.js';
import type { Trail } from './trail.js';

/** A verdict, with the commits whose runs are its evidence. */
export interface Answer {
  verdict: Verdict;
  commits: Node[];
  roles: [Evidence['role'], readonly Node[]][];
  reason?: string;
}

const MOST_SUSPECTS = 5;

export function findingOf(pursuit: Pursuit, trail: Trail, answer: Answer, complete: boolean): Finding {
  const { graph, leads } = pursuit.terrain;
  const { head, base } = pursuit.theCase.change;
  const [first = graph.tip] = answer.commits;
  const named = answer.roles.flatMap(([role, nodes]) =>
    nodes.map((node) => ({ role, commit: idOf(graph, node) })),
  );
  const controls = [
    ...(trail.fix ? [{ role: 'fix', commit: trail.fix } as const] : []),
    { role: trail.start === base ? 'base' : 'fix', commit: trail.start } as const,
  ];
  const evidence = [...controls, ...named].flatMap(({ role, commit }): Evidence[] => {
    const judgement = trail.judgementAt(commit);
    if (!judgement || !trail.hasRunsAt(commit, 'plain', 'replay', 'doubtful')) return [];
    const { outcome, message } = judgement;
    const shown = role === 'fix' ? head : commit;
    return [
      {
        commit: shown,
        role,
        outcome,
        runs: trail.countRuns(commit, outcome),
        ...(message ? { message } : {}),
      },
    ];
  });
  const merge = answer.verdict === 'culprit' ? mainlineMergeOf(graph, first) : undefined;
  const earlier = ancestry(graph, [first]);
  const blamed = [...new Set(leads.fixedLines)].filter((commit) => earlier[graph.nodeOf.get(commit) ?? -1]);
  return {
    tests: [{ file: trail.file, name: trail.name }],
    verdict: answer.verdict,
    commits: answer.commits.map((node) => idOf(graph, node)),
    complete,
    fixVerified: trail.fix !== undefined,
    ...(answer.reason ? { reason: answer.reason } : {}),
    ...(trail.bug ? { failure: trail.bug.signature.message } : {}),
    evidence,
    ...(merge === undefined ? {} : { mergedBy: idOf(graph, merge) }),
    suspects: answer.verdict === 'at-least-since' ? blamed.slice(0, MOST_SUSPECTS) : [],
    alterations: alterationsAt(
      pursuit,
      named.map(({ commit }) => commit),
    ),
    exitCodeOnly: pursuit.prober.harness.exitCodeOnly,
  };
}

function alterationsAt(pursuit: Pursuit, commits: readonly string[]): string[] {
  const { fixup } = pursuit.theCase;
  const { files, carried } = pursuit.prober.suite;
  // A file with inline tests is never copied.
  const copied = files.filter((file) => carried.includes(file));
  const support = carried.length - copied.length;
  const more = support > 0 ? `, with ${support} test-side file${support === 1 ? '' : 's'}` : '';
  return [
    ...(copied.length > 0 ? [`Copied ${listSome(copied)} from the fix${more}.`] : []),
    ...(fixup ? [`Ran the fixup script ${fixup.path}.`] : []),
    ...(pursuit.prober.harness.toolbox
      ? ["Used the fix's test tools, with each commit's own runtime dependencies."]
      : []),
    ...pursuit.prober.renames
      .filter(({ appliesTo }) => commits.some(appliesTo))
      .map(
        ({ from, to, commit }) =>
          `Wrote \`${to}\` for \`${from}\` in commits before ${shortId(commit)}, which renamed it.`,
      ),
    ...new Set(commits.flatMap((commit) => pursuit.treatmentAt(commit)?.alterations ?? [])),
  ];
}
