import { DEEPEN_ADVICE } from '../context/change.js';
import { type HuntContext, infoOf } from '../context/context.js';
import { withPicture } from '../impact/picture.js';
import { withReplaysByDate } from '../metrics/replays.js';
import { transplantability } from '../metrics/transplantability.js';
import type { CommitInfo, Finding, HuntResult, LabelCheck, Shard } from '../model/result.js';
import { firstLine, listSome } from '../model/text.js';
import type { Measurement } from '../strength/measure-mutants.js';
import { withStrength } from '../strength/strength.js';
import { groupFindings } from '../verdict/findings.js';
import { overallCheck } from './explain/check-label.js';
import type { SuiteResult } from './hunt-suite.js';

export function resultOf(
  context: HuntContext,
  suites: readonly SuiteResult[],
  run: {
    label: string | undefined;
    shard: Shard | undefined;
    strength: Measurement | undefined;
    seconds: number;
  },
): HuntResult {
  const { change, history, store } = context;
  const probes = suites.flatMap((suite) => [...suite.probes, ...(suite.detector?.probes ?? [])]);
  const all = groupFindings(suites.flatMap((suite) => suite.findings));
  // Beside a real answer, the change's other tests are worth a note at most.
  const isAside = ({ verdict, complete }: Finding): boolean =>
    context.requests.length === 0 && complete && (verdict === 'not-reproduced' || verdict === 'unusable');
  const kept = all.some(({ commits }) => commits.length > 0)
    ? all.filter((finding) => !isAside(finding))
    : all;
  const dropped = all.filter((finding) => !kept.includes(finding) && finding.verdict === 'unusable');
  const runs = { fix: change.head, base: change.base, probes };
  const findings = kept
    .map((finding) => withPicture(finding, runs, (id) => history.get(id)))
    .map((finding) => (run.strength ? withStrength(finding, run.strength) : finding));

  const isReplay = run.shard !== undefined || probes.some(({ purpose }) => purpose === 'replay');
  const named = [
    change.head,
    change.base,
    ...probes.map(({ commit }) => commit),
    ...findings.flatMap(commitsNamedIn),
  ];
  const ids = isReplay
    ? [...history.keys(), ...named].filter((id) => id === change.head || id !== change.fix)
    : named;
  const commitInfo = Object.fromEntries(ids.map((id) => [id, infoOf(context, id) as CommitInfo]));
  return {
    schemaVersion: 1,
    fix: change.head,
    base: change.base,
    workingTree: change.fix !== change.head,
    findings,
    probes: withReplaysByDate({ fix: change.head, commitInfo, probes }),
    commitInfo,
    ...(isReplay ? { transplantability: transplantability({ fix: change.head, commitInfo, probes }) } : {}),
    ...(run.shard ? { shard: run.shard } : {}),
    ...(run.label ? { label: labelCheckOf(run.label, suites, findings, context) } : {}),
    notes: [
      ...context.notes,
      ...dropped.map(
        ({ tests, reason = '' }) =>
          `Could not run ${listSome(tests.map(({ file }) => file))}. ${firstLine(reason)}`,
      ),
      ...(store.shallowEdges.some((edge) => history.has(edge))
        ? [`The clone is shallow, so only part of the history was searched. ${DEEPEN_ADVICE}`]
        : []),
    ],
    seconds: Math.round(run.seconds * 10) / 10,
  };
}

function labelCheckOf(
  commit: string,
  suites: readonly SuiteResult[],
  findings: readonly Finding[],
  { workspace }: HuntContext,
): LabelCheck {
  const complete = !workspace.signal.aborted;
  const reason = complete
    ? (findings[0]?.reason ?? 'The fix changes no test.')
    : 'The check was stopped early.';
  return overallCheck(
    commit,
    suites.flatMap(({ labelChecks = [] }) => labelChecks),
    { reason, complete },
  );
}

function commitsNamedIn({ commits, suspects, evidence, mergedBy, picture = [], impact }: Finding): string[] {
  const others = [...evidence, ...picture, ...(impact?.branches ?? [])].map(({ commit }) => commit);
  return [...commits, ...suspects, ...others, ...(mergedBy ? [mergedBy] : [])];
}
