import { asList } from '../../config/schema.js';
import type { Check, Evidence, Finding, Verdict } from '../../model/result.js';
import { listSome } from '../../model/text.js';
import { idOf, mainlineMergeOf, type Node, withAncestors } from '../../search/graph.js';
import type { SearchedTest } from '../prove/searched-test.js';

/** A verdict, with the commits whose runs are its evidence. */
export interface Answer {
  verdict: Verdict;
  commits: Node[];
  roles: [Evidence['role'], readonly Node[]][];
  reason?: string | undefined;
  checks?: Check[];
  writtenIn?: string | undefined;
}

const MAX_SUSPECTS = 5;

export function findingOf(searched: SearchedTest, answer: Answer, complete: boolean): Finding {
  const { context, session, test } = searched;
  const { graph, hints } = session.space;
  const { head, base } = context.change;
  const [first = graph.tip] = answer.commits;
  const named = answer.roles.flatMap(([role, nodes]) =>
    nodes.map((node) => ({ role, commit: idOf(graph, node) })),
  );
  const controls = [
    ...(test.fix ? [{ role: 'fix', commit: test.fix } as const] : []),
    { role: test.start === base ? 'base' : 'fix', commit: test.start } as const,
  ];
  const evidence = [...controls, ...named].flatMap(({ role, commit }): Evidence[] => {
    const judgement = test.judgementAt(commit);
    if (!judgement || !test.hasRunsAt(commit, 'plain', 'replay', 'doubtful')) return [];
    const { outcome, message } = judgement;
    const runs = test.countRuns(commit, outcome);
    return [{ commit: role === 'fix' ? head : commit, role, outcome, runs, ...(message ? { message } : {}) }];
  });
  const namedCommits = named.map(({ commit }) => commit);
  const merge = ['culprit', 'fixed-by'].includes(answer.verdict) ? mainlineMergeOf(graph, first) : undefined;
  const earlier = withAncestors(graph, [first]);
  const blamed = [...new Set(hints.fixedLines)].filter((commit) => earlier[graph.nodeOf.get(commit) ?? -1]);
  return {
    tests: [{ file: test.file, name: test.name }],
    verdict: answer.verdict,
    commits: answer.commits.map((node) => idOf(graph, node)),
    complete,
    fixVerified: test.fix !== undefined,
    ...(answer.reason ? { reason: answer.reason } : {}),
    ...(test.bug ? { failure: test.bug.signature.message } : {}),
    evidence,
    ...(answer.checks?.length ? { checks: answer.checks } : {}),
    ...(answer.writtenIn ? { writtenIn: answer.writtenIn } : {}),
    ...(merge === undefined ? {} : { mergedBy: idOf(graph, merge) }),
    suspects: answer.verdict === 'at-least-since' ? blamed.slice(0, MAX_SUSPECTS) : [],
    alterations: alterationsAt(searched, namedCommits),
    exitCodeOnly: session.suite.probers.harness.exitCodeOnly,
  };
}

function alterationsAt({ context, session, test }: SearchedTest, commits: readonly string[]): string[] {
  const { fixup } = context;
  const { files, carried } = session.suite.probers.suite;
  // A file with inline tests is never copied.
  const copied = files.filter((file) => carried.includes(file) && file !== context.project.script);
  const support = carried.length - copied.length;
  const more = support > 0 ? `, with ${support} test-side file${support === 1 ? '' : 's'}` : '';
  return [
    ...(copied.length > 0 ? [`Copied ${listSome(copied)} from the fix${more}.`] : []),
    ...asList(session.suite.probers.harness.ownWay),
    ...(fixup ? [`Ran the fixup script ${fixup.path}.`] : []),
    ...(session.suite.probers.harness.toolbox
      ? ["Used the fix's test tools, with each commit's own runtime dependencies."]
      : []),
    ...new Set(commits.flatMap((commit) => test.adjustmentsAt(commit).map(({ note }) => note))),
    ...new Set(commits.flatMap((commit) => session.recipeAt(commit)?.alterations ?? [])),
  ];
}
