import type { HuntResult, TestId, Verdict } from '../model/result.js';
import { FIGURES, type Figures, type Overall, type SurveyedFix, type SurveyedTest } from '../model/survey.js';
import { intervalsOf } from './intervals.js';
import { obstaclesOf } from './obstacles.js';
import { replaysOf } from './replays.js';
import { mean, median } from './statistics.js';
import { measure } from './transplantability.js';

const NO_REGRESSION_TEST: readonly Verdict[] = ['not-reproduced', 'unusable', 'flaky'];

export function regressionTests({ findings }: HuntResult): TestId[] {
  return findings
    .filter(({ verdict }) => !NO_REGRESSION_TEST.includes(verdict))
    .flatMap(({ tests }) => tests);
}

/** The figures of each regression test that a hunt replayed. */
export function measureTests(result: HuntResult): SurveyedTest[] {
  const keyOf = ({ file, name }: TestId): string => JSON.stringify([file, name]);
  const replayed = new Set(
    result.probes.filter(({ purpose }) => purpose === 'replay').flatMap(({ tests }) => tests.map(keyOf)),
  );
  return regressionTests(result)
    .filter((test) => replayed.has(keyOf(test)))
    .map((test) => {
      const replays = replaysOf({ ...result, test });
      const metrics = measure(replays);
      const sampled = metrics.replayed < metrics.ancestors ? { intervals: intervalsOf(replays) } : {};
      return { ...test, metrics, ...sampled, obstacles: obstaclesOf(replays.replays) };
    });
}

/** Averages within each fix first, so that a fix with thirty table rows does not outvote the others. */
export function overallOf(fixes: readonly SurveyedFix[]): Overall | undefined {
  const measured = fixes.filter(({ tests }) => tests.length > 0);
  if (measured.length === 0) return undefined;
  const tests = measured.flatMap((fix) => fix.tests);
  const perFix = (figureOf: (test: SurveyedTest) => number): number[] =>
    measured.map((fix) => mean(fix.tests.map(figureOf)));
  // The mean of the bounds errs on the wide side: errors of separate samples partly cancel.
  const bound = (figure: keyof Figures, end: 'low' | 'high'): number =>
    mean(perFix((test) => test.intervals?.[figure][end] ?? test.metrics[figure]));
  return {
    fixes: measured.length,
    tests: tests.length,
    mean: eachFigure((figure) => mean(perFix((test) => test.metrics[figure]))),
    median: eachFigure((figure) => median(perFix((test) => test.metrics[figure]))),
    ...(tests.some((test) => test.intervals)
      ? { intervals: eachFigure((figure) => ({ low: bound(figure, 'low'), high: bound(figure, 'high') })) }
      : {}),
  };
}

function eachFigure<Value>(compute: (figure: keyof Figures) => Value): Record<keyof Figures, Value> {
  const entries = FIGURES.map((figure) => [figure, compute(figure)]);
  return Object.fromEntries(entries) as Record<keyof Figures, Value>;
}
