import type { Finding, HuntResult, Stage, TestOutcome } from '../model/result.js';

export const STOP_CAUSES = [
  'Not stopped: an ancestor passes',
  'Not stopped: it ran at the first commit',
  'Checkout or fixup',
  'Install',
  'Source build',
  'Missing symbol or file',
  'Test build, other',
  'Another failure',
  'Hang or crash',
  'Time limit',
  'No usable regression test',
  'Other',
] as const;

export type StopCause = (typeof STOP_CAUSES)[number];

const BY_STAGE: Record<Stage, StopCause> = {
  checkout: 'Checkout or fixup',
  fixup: 'Checkout or fixup',
  install: 'Install',
  'source-build': 'Source build',
  'test-build': 'Test build, other',
  run: 'Hang or crash',
};

const MISSING =
  /cannot find (?:symbol|module|package|function|type|value)|package \S+ does not exist|does not exist in this commit|is not a (?:function|constructor)|is not defined|does not provide an export|no exported member|no module named|cannot import name|has no attribute|\bundefined: |\w undefined \(|unresolved import|no (?:method|function or associated item) named|NoSuch(?:Method|Field)Error|NoClassDefFoundError/i;

/** Why the test tells nothing about the commits below the answer. */
export function stopCauseOf({ probes }: HuntResult, finding: Finding | undefined): StopCause {
  if (finding?.complete === false) return 'Time limit';
  if (!finding || finding.commits.length === 0) return 'No usable regression test';
  const { verdict, evidence, tests } = finding;
  if (verdict === 'culprit' || verdict === 'candidates') return 'Not stopped: an ancestor passes';
  if (verdict === 'since-first-commit') return 'Not stopped: it ran at the first commit';
  const obstacle = evidence.find(({ role }) => role === 'obstacle');
  const isOwn = ({ file, name }: TestOutcome): boolean => file === tests[0]?.file && name === tests[0].name;
  const run = probes
    .filter(
      ({ commit, purpose }) => commit === obstacle?.commit && purpose !== 'drift' && purpose !== 'patch',
    )
    .flatMap((probe) => probe.tests.filter(isOwn))
    .at(-1);
  if (!obstacle || !run) return 'Other';
  const stage = run.stage ?? 'run';
  const isAboutTest = stage === 'test-build' || stage === 'run' || stage === 'checkout';
  if (isAboutTest && (run.lacksApi || MISSING.test(obstacle.message ?? ''))) return 'Missing symbol or file';
  return obstacle.outcome === 'fail-differently' ? 'Another failure' : BY_STAGE[stage];
}
