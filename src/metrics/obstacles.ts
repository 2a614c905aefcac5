import type { Stage } from '../model/result.js';
import type { Obstacle } from '../model/survey.js';
import type { Replay, Stop } from './replays.js';

const LONGEST_CAUSE = 300;

const ADVICE_BY_STAGE: Record<Stage, string> = {
  checkout: 'Fetch the full history, with any submodules, so that these commits can be checked out.',
  fixup: 'Make the fixup script cope with these commits; it can branch on FIRSTFAIL_COMMIT_DATE.',
  install: 'Commit a lockfile, or replace the dependency that no longer installs in a fixup script.',
  'source-build': 'Repair the old build in a fixup script, or set `build` to one that skips lint and types.',
  'test-build': 'Keep the test self-contained: import only the public entry point and the test runner.',
  run: 'Keep the test self-contained, with its set-up inside it, and call only long-standing API.',
};

const ADVICE_BY_CAUSE: readonly [RegExp, string][] = [
  [/time limit|timed out/i, 'Raise `stage-time-limit` if this stage is slow rather than stuck.'],
  [
    /(?:cannot find|failed to (?:load|resolve)|could not resolve) (?:module|import|url)?\s*['"`]?[./]/i,
    'The test imports a file that these commits lack. Import the public entry point, or list a helper in `test-files`.',
  ],
  [
    /cannot find (?:module|package)|no module named/i,
    'A package is missing in these commits. Do without it in the test, or add it in a fixup script.',
  ],
  [
    /is not a (?:function|constructor)|does not provide an export|no exported member|cannot find symbol/i,
    'The test calls API that these commits lack. Show the bug through the oldest API that can.',
  ],
];

/** What kept a test from running, grouped by stage and cure. `replays` are newest first. */
export function obstaclesOf(replays: readonly Replay[]): Obstacle[] {
  const obstacles = new Map<string, Obstacle>();
  for (const { commit, stop } of replays) {
    if (!stop) continue;
    const advice = adviceFor(stop);
    const key = `${stop.stage} ${advice}`;
    const cause = stop.cause.trim().slice(0, LONGEST_CAUSE);
    const obstacle = obstacles.get(key) ?? { stage: stop.stage, ancestors: 0, commit, cause, advice };
    obstacles.set(key, { ...obstacle, ancestors: obstacle.ancestors + 1 });
  }
  return [...obstacles.values()].sort((a, b) => b.ancestors - a.ancestors);
}

function adviceFor({ stage, cause }: Stop): string {
  const aboutTheTest = stage === 'test-build' || stage === 'run';
  const rules = aboutTheTest ? ADVICE_BY_CAUSE : ADVICE_BY_CAUSE.slice(0, 1);
  return rules.find(([pattern]) => pattern.test(cause))?.[1] ?? ADVICE_BY_STAGE[stage];
}
