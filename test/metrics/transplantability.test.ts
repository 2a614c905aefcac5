import { expect, test } from '@jest/globals';
import { intervalsOf, shareInterval } from '../../src/metrics/intervals.js';
import { obstaclesOf } from '../../src/metrics/obstacles.js';
import { replaysOf } from '../../src/metrics/replays.js';
import { overallOf } from '../../src/metrics/survey-figures.js';
import { transplantability } from '../../src/metrics/transplantability.js';
import type { Probe, Stage } from '../../src/model/result.js';

const TEST = { file: 'a.test.js', name: 'adds' };
const STOPS: Record<string, Stage> = { I: 'install', S: 'source-build', T: 'test-build', R: 'run' };
const RUNS = { P: 'pass', F: 'fail', X: 'fail-differently' } as const;

function commit(day: number, ...parents: string[]) {
  return { subject: '', author: '', date: new Date(Date.UTC(2025, 0, day)).toISOString(), parents };
}

function probe(id: string, letter: string, purpose: Probe['purpose'] = 'replay'): Probe {
  const outcome = RUNS[letter as keyof typeof RUNS] ?? 'untestable';
  const tests = [{ ...TEST, outcome, stage: STOPS[letter] }];
  return { commit: id, outcome, purpose, tests, stages: [], seconds: 0 };
}

/** A line of commits ten days apart, newest first. "." is an ancestor that was not replayed. */
function replayed(letters: string) {
  const ids = Array.from({ length: letters.length + 1 }, (_, index) => `c${index}`);
  const infos = ids.map((id, index) => [id, commit(-10 * index, ...ids.slice(index + 1, index + 2))]);
  const probes = [...letters].flatMap((letter, index) =>
    letter === '.' ? [] : probe(`c${index + 1}`, letter),
  );
  return { fix: 'c0', commitInfo: Object.fromEntries(infos), probes };
}

test('gives the five metrics', () => {
  expect(transplantability(replayed('FSPXRTTI'))).toEqual({
    ancestors: 8,
    replayed: 8,
    commits: 4,
    days: 40,
    commitsShare: 0.5,
    daysShare: 0.5,
    sourceCompilability: 6 / 8,
    testCompilability: 4 / 8,
    testRunnability: 3 / 8,
  });
});

test('counts only replay probes', () => {
  const input = replayed('F.');
  input.probes.push(probe('c2', 'P', 'patch'), probe('c0', 'P', 'control'));
  expect(transplantability(input)).toMatchObject({ ancestors: 2, replayed: 1, commits: 1 });
});

test('follows one test when it is named, and else the one that got furthest', () => {
  const input = replayed('P');
  const other = { file: 'b.test.js', name: 'adds' };
  input.probes[0]!.tests.push({ ...other, outcome: 'untestable', stage: 'test-build' });
  expect(transplantability({ ...input, test: other })).toMatchObject({ commits: 0, sourceCompilability: 1 });
  expect(transplantability(input).testRunnability).toBe(1);
});

test('orders branches by date, and commits of one date children first', () => {
  const commitInfo = {
    root: commit(1),
    old: commit(1, 'root'),
    recent: commit(5, 'root'),
    unrelated: commit(7),
    fix: commit(9, 'root', 'old', 'recent'),
  };
  const { ancestors } = replaysOf({ fix: 'fix', commitInfo, probes: [] });
  expect(ancestors.map((ancestor) => ancestor.commit)).toEqual(['recent', 'old', 'root']);
});

test('the reach of a sample runs from what was seen to the oldest commit not ruled out', () => {
  expect(intervalsOf(replaysOf(replayed('.P.S.S'))).commits).toEqual({ low: 2, high: 5 });
});

test('a share interval holds the truth in at least 95% of all samples, whatever the truth', () => {
  const choose = (n: number, k: number): number => (k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
  const [population, drawn] = [60, 15];
  for (let total = 0; total <= population; total += 1) {
    let covered = 0;
    for (let hits = 0; hits <= drawn; hits += 1) {
      const { low, high } = shareInterval(hits, drawn, population);
      const samples = choose(total, hits) * choose(population - total, drawn - hits);
      if (low <= total / population && total / population <= high) covered += samples;
    }
    expect(covered / choose(population, drawn)).toBeGreaterThanOrEqual(0.95);
  }
});

test('a share interval is exact for a full sample, and binomial for a vast history', () => {
  expect(shareInterval(3, 12, 12)).toEqual({ low: 0.25, high: 0.25 });
  // With no hit in n draws, the upper end p solves (1 - p)^n = 0.025.
  expect(shareInterval(0, 20, 100_000).high).toBeCloseTo(1 - 0.025 ** (1 / 20), 3);
});

test('obstacles are grouped by cure, the most common first', () => {
  const causes = [
    'lib.sum is not a function',
    "Cannot find module '../src/a'",
    "Cannot find module '../src/b'",
  ];
  const replays = causes.map((cause, index) => ({
    commit: `c${index}`,
    position: index,
    days: 0,
    stop: { stage: 'test-build' as const, cause },
  }));
  expect(obstaclesOf(replays)).toMatchObject([
    { ancestors: 2, commit: 'c1', advice: expect.stringContaining('public entry point') },
    { ancestors: 1, commit: 'c0', advice: expect.stringContaining('oldest API') },
  ]);
});

test('overall, a fix counts once however many tests it has', () => {
  const fix = (...histories: string[]) => ({
    fix: 'c0',
    subject: '',
    tests: histories.map((letters) => ({
      ...TEST,
      metrics: transplantability(replayed(letters)),
      obstacles: [],
    })),
    notes: [],
    seconds: 0,
  });
  expect(overallOf([fix('PP', 'PP', 'PP'), fix('SS'), fix('SS'), fix()])).toMatchObject({
    fixes: 3,
    tests: 5,
    mean: { testRunnability: 1 / 3 },
    median: { testRunnability: 0 },
  });
});
