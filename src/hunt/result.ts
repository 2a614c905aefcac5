import { settingsToRepeat } from '../config/flags.js';
import { CONFIG_PATH, type Config } from '../config/schema.js';
import { DEEPEN_ADVICE } from '../context/change.js';
import type { HuntContext } from '../context/context.js';
import { withPicture } from '../impact/picture.js';
import type { Releases } from '../impact/releases.js';
import { withReplaysByDate } from '../metrics/replays.js';
import { transplantability } from '../metrics/transplantability.js';
import type { CommitInfo, Finding, HuntResult, LabelCheck } from '../model/result.js';
import { firstLine, listSome } from '../model/text.js';
import type { Measurement } from '../strength/measure-mutants.js';
import { withStrength } from '../strength/strength.js';
import { emptyFinding, groupFindings } from '../verdict/findings.js';
import { overallCheck } from './explain/check-label.js';
import type { HuntMode } from './mode.js';
import type { SuiteProgress } from './suite-progress.js';

interface FinishedHunt {
  mode: HuntMode;
  suites: readonly SuiteProgress[];
  /** Test files that no runner claimed. */
  withoutRunner: readonly string[];
  releases: Releases;
  strength: Measurement | undefined;
  seconds: number;
  /** The settings that flags or inputs gave. */
  overrides?: Config | undefined;
}

const NO_RUNNER = `No supported test runner was found for it. Set \`test\` in ${CONFIG_PATH} to the command that runs it.`;

/** The one JSON value from which every report is rendered. */
export function resultOf(context: HuntContext, finished: FinishedHunt): HuntResult {
  const { change, history, store, shard } = context;
  const { mode, suites, withoutRunner, releases, strength, seconds, overrides = {} } = finished;
  const flags = settingsToRepeat(overrides);
  const probes = suites.flatMap((suite) => suite.probes());
  const all = groupFindings([
    ...withoutRunner.map((file) => emptyFinding('unusable', [{ file, name: '' }], NO_RUNNER)),
    ...suites.flatMap((suite) => suite.findings()),
  ]);
  // Beside a real answer, the change's other tests are worth a note at most.
  const isAside = ({ verdict, complete }: Finding): boolean =>
    context.requests.length === 0 && complete && (verdict === 'not-reproduced' || verdict === 'unusable');
  const kept = all.some(({ commits }) => commits.length > 0)
    ? all.filter((finding) => !isAside(finding))
    : all;
  const dropped = all.filter((finding) => !kept.includes(finding) && finding.verdict === 'unusable');
  const runs = { fix: change.head, base: change.base, probes };
  const findings = kept
    .map((finding) => (mode.kind === 'fixed' ? finding : withPicture(finding, runs, (id) => history.get(id))))
    .map((finding) => (strength ? withStrength(finding, strength) : finding));

  const isReplay = shard !== undefined || probes.some(({ purpose }) => purpose === 'replay');
  const named = [
    change.head,
    change.base,
    ...probes.map(({ commit }) => commit),
    ...findings.flatMap(commitsNamedIn),
  ];
  const ids = isReplay
    ? [...history.keys(), ...named].filter((id) => id === change.head || id !== change.fix)
    : named;
  const infoOf = (id: string): CommitInfo => (history.get(id) ?? releases.branchTips.get(id)) as CommitInfo;
  const commitInfo = Object.fromEntries(ids.map((id) => [id, infoOf(id)]));
  return {
    schemaVersion: 1,
    fix: change.head,
    base: change.base,
    workingTree: change.fix !== change.head && !change.script,
    ...(change.script ? { script: change.script } : {}),
    ...(mode.kind === 'fixed' ? { seeksFix: true } : {}),
    ...(flags.length > 0 ? { flags } : {}),
    findings,
    probes: withReplaysByDate({ fix: change.head, commitInfo, probes }),
    commitInfo,
    ...(isReplay ? { transplantability: transplantability({ fix: change.head, commitInfo, probes }) } : {}),
    ...(shard ? { shard } : {}),
    ...(mode.kind === 'label' ? { label: labelCheckOf(mode.commit, suites, findings, context) } : {}),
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
    seconds: Math.round(seconds * 10) / 10,
  };
}

function labelCheckOf(
  commit: string,
  suites: readonly SuiteProgress[],
  findings: readonly Finding[],
  { workspace }: HuntContext,
): LabelCheck {
  const complete = !workspace.signal.aborted;
  const reason = complete
    ? (findings[0]?.reason ?? 'The fix changes no test.')
    : 'The check was stopped early.';
  const checks = suites.flatMap(({ labelChecks }) => labelChecks);
  return overallCheck(commit, checks, { reason, complete });
}

function commitsNamedIn(finding: Finding): string[] {
  const { commits, suspects, evidence, mergedBy, writtenIn, picture = [], impact, fixReach } = finding;
  const others = [...evidence, ...picture, ...(impact?.branches ?? fixReach?.branchesWithout ?? [])].map(
    ({ commit }) => commit,
  );
  return [...commits, ...suspects, ...others, ...[mergedBy, writtenIn].filter((id) => id !== undefined)];
}
