import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findArrival } from '../../src/search/arrival.js';
import { buildGraph, mainlineMergeOf, withDescendants } from '../../src/search/graph.js';
import { guessesAfter } from '../../src/search/guesses.js';
import { buildPrior, NO_HINTS } from '../../src/search/prior.js';
import { conclude, nextProbes } from '../../src/search/search.js';

const OUTCOMES = {
  P: 'pass',
  F: 'fail',
  X: 'fail-differently',
  Y: 'fail-differently',
  U: 'untestable',
  A: 'untestable',
} as const;
type Letter = keyof typeof OUTCOMES;

/** Searches a history whose commit ids are positions in `parents`; the last is the tip. */
function search(
  parents: number[][],
  letterOf: (commit: number) => string,
  hints = NO_HINTS,
  most = Infinity,
) {
  const graph = buildGraph(String(parents.length - 1), (id) => parents[Number(id)]!.map(String));
  const observations = new Map([[graph.tip, { outcome: 'fail' as any, symptom: 'F' }]]);
  const state = { graph, prior: buildPrior(graph, hints), observations };
  const commitOf = (node: number) => Number(graph.ids[node]);
  for (
    let [node] = nextProbes(state);
    node !== undefined && observations.size <= most;
    [node] = nextProbes(state)
  ) {
    expect(observations.has(node)).toBe(false);
    const letter = letterOf(commitOf(node)) as Letter;
    observations.set(node, { outcome: OUTCOMES[letter], symptom: letter, lacksApi: letter === 'A' } as any);
  }
  const conclusion = conclude(state);
  const nodes = conclusion.kind === 'never-passed' ? [conclusion.failure] : conclusion.commits;
  return { kind: conclusion.kind, commits: nodes.map(commitOf), probes: observations.size - 1 };
}

function linear(states: string, hints = NO_HINTS) {
  const parents = [...states].map((_, index) => (index === 0 ? [] : [index - 1]));
  return search(parents, (commit) => states[commit]!, hints);
}

function ancestorsByBruteForce(parents: number[][]) {
  const all: Set<number>[] = [];
  for (const [commit, own] of parents.entries())
    all.push(new Set([commit, ...own.flatMap((p) => [...all[p]!])]));
  return all;
}

const histories = fc
  .array(fc.array(fc.nat(6), { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 60, size: 'max' })
  .map((steps) => [[], ...steps.map((backs, i) => [...new Set(backs.map((back) => Math.max(0, i - back)))])]);
const picks = fc.array(fc.nat(), { maxLength: 5 });
const letters = (alphabet: string) =>
  fc.array(fc.constantFrom(...alphabet), { minLength: 61, maxLength: 61 });

function leadsFrom(chosen: number[], size: number) {
  const ids = chosen.map((pick) => String(pick % size));
  return {
    ...NO_HINTS,
    fixedLines: ids.slice(0, 1),
    nearbyLines: ids.slice(1, 2),
    fixedFiles: ids,
    manifests: ids.slice(2),
  };
}

describe('against brute force on random graphs', () => {
  test('the true commit is in the answer at every moment, whatever the weights', () => {
    const property = fc.property(
      histories,
      fc.nat(),
      letters('...UX'),
      picks,
      fc.option(fc.nat(10), { nil: Infinity, freq: 2 }),
      (parents, pick, noise, chosen, most) => {
        const tip = parents.length - 1;
        const ancestors = ancestorsByBruteForce(parents);
        const reachable = [...ancestors[tip]!];
        const bug = reachable[pick % reachable.length]!;
        const letterOf = (commit: number) =>
          commit !== tip && noise[commit] !== '.' ? noise[commit]! : ancestors[commit]!.has(bug) ? 'F' : 'P';
        const { kind, commits } = search(parents, letterOf, leadsFrom(chosen, parents.length), most);

        if (kind === 'boundary') expect(commits).toEqual([bug]);
        else if (kind === 'range') expect(commits).toContain(bug);
        else expect(ancestors[commits[0]!]).toContain(bug);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });

  test('with every commit testable the answer is exact', () => {
    const property = fc.property(histories, fc.nat(), picks, (parents, pick, chosen) => {
      const ancestors = ancestorsByBruteForce(parents);
      const reachable = [...ancestors.at(-1)!];
      const bug = reachable[pick % reachable.length]!;
      const letterOf = (commit: number) => (ancestors[commit]!.has(bug) ? 'F' : 'P');
      expect(search(parents, letterOf, leadsFrom(chosen, parents.length))).toMatchObject({
        kind: bug === 0 ? 'never-passed' : 'boundary',
        commits: [bug],
      });
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
  });

  test('with arbitrary outcomes a boundary fails and all its parents pass', () => {
    const property = fc.property(histories, letters('PPFFUX'), picks, (parents, states, chosen) => {
      const letterOf = (commit: number) => (commit === parents.length - 1 ? 'F' : states[commit]!);
      const { kind, commits } = search(parents, letterOf, leadsFrom(chosen, parents.length));
      expect(commits.length).toBeGreaterThan(0);
      for (const commit of kind === 'boundary' ? commits : []) {
        expect(letterOf(commit)).toBe('F');
        expect(new Set(parents[commit]!.map(letterOf))).toEqual(new Set(['P']));
      }
    });
    fc.assert(property, { seed: 3, numRuns: 1000 });
  });
});

test('the arrival of a name is a commit that has it, and whose parents do not', async () => {
  const property = fc.asyncProperty(histories, fc.nat(), async (parents, pick) => {
    const graph = buildGraph(String(parents.length - 1), (id) => parents[Number(id)]!.map(String));
    const added = 1 + (pick % graph.tip);
    const later = withDescendants(graph, [added]);
    const frontier = { failure: graph.tip, entry: graph.tip, suspects: [], blocked: [0], bounded: false };
    expect(await findArrival(graph, frontier, async (node) => later[node] === 1)).toBe(added);
  });
  await fc.assert(property, { seed: 4, numRuns: 300 });
});

describe('linear histories', () => {
  test('a long untestable stretch is stepped around', () => {
    const { commits, probes } = linear(`P${'U'.repeat(400)}PF`);
    expect(commits).toEqual([402]);
    expect(probes).toBeLessThan(12);
  });

  test('a range across a long untestable stretch is complete without visiting it all', () => {
    const { kind, commits, probes } = linear(`PPP${'U'.repeat(400)}FFF`);
    expect(kind).toBe('range');
    expect(commits.toSorted((a, b) => a - b)).toEqual(Array.from({ length: 401 }, (_, index) => index + 3));
    expect(probes).toBeLessThan(40);
  });

  test('a short passing window is found through the commits that touch the fixed file', () => {
    const states = `${'F'.repeat(300)}PP${'F'.repeat(300)}`;
    const hints = { ...NO_HINTS, fixedFiles: ['0', '40', '300', '302', '450', '590'] };
    expect(linear(states, hints)).toMatchObject({ kind: 'boundary', commits: [302] });
  });

  test('a passing window between two other symptoms is found by bisecting the change', () => {
    const states = `${'U'.repeat(300)}PF${'X'.repeat(300)}F`;
    expect(linear(states)).toMatchObject({ kind: 'boundary', commits: [301] });
  });

  test('and so is one that comes after a first failure with another symptom', () => {
    const states = `${'P'.repeat(3000)}${'X'.repeat(1000)}P${'Y'.repeat(4000)}F`;
    const { commits } = linear(states, { ...NO_HINTS, fixedLines: ['3000'] });
    expect(commits[0]).toBe(4001);
    expect(commits).not.toContain(3000);
  });

  test('with no pass in sight, few probes go to commits that fail differently or lack the API', () => {
    const hints = { ...NO_HINTS, fixedLines: ['100'], fixedFiles: ['50', '100', '400', '700', '950', '980'] };
    const states = `${'A'.repeat(300)}${'Y'.repeat(300)}${'X'.repeat(300)}${'F'.repeat(100)}`;
    const { kind, commits, probes } = linear(states, hints);
    expect([kind, commits]).toEqual(['never-passed', [900]]);
    expect(probes).toBeLessThanOrEqual(18);
  });

  test('a pass below them is still found where the fixed lines were written', () => {
    const states = `${'A'.repeat(100)}${'P'.repeat(20)}${'X'.repeat(700)}${'F'.repeat(100)}`;
    expect(linear(states, { ...NO_HINTS, fixedLines: ['120'] }).commits[0]).toBe(120);
  });

  test('the first failure and each change of symptom head the range', () => {
    expect(linear('PPXXXFF').commits.slice(0, 2)).toEqual([2, 5]);
  });

  test('a right lead saves probes', () => {
    const states = `${'P'.repeat(700)}${'F'.repeat(700)}`;
    const led = linear(states, { ...NO_HINTS, fixedLines: ['700'] });
    expect(led.commits).toEqual([700]);
    expect(led.probes).toBeLessThanOrEqual(3);
  });
});

describe('the choice of probes', () => {
  function stateOf(length: number, hints = NO_HINTS, outcomes: Record<number, Letter> = {}) {
    const graph = buildGraph(String(length - 1), (id) => (id === '0' ? [] : [String(Number(id) - 1)]));
    const observations = new Map(
      Object.entries(outcomes).map(([node, letter]) => [
        Number(node),
        { outcome: OUTCOMES[letter], symptom: letter },
      ]),
    );
    return { graph, prior: buildPrior(graph, hints), observations };
  }

  test('prefers a commit whose dependencies are installed, if it tells nearly as much', () => {
    const [even] = nextProbes(stateOf(1000)) as [number];
    const withChangeAt = (node: number) => nextProbes(stateOf(1000, { ...NO_HINTS, manifests: [`${node}`] }));
    expect(withChangeAt(even + 3)).toEqual([even + 3]);
    expect(withChangeAt(998)).toEqual([even]);
  });

  test('guesses what comes next for both outcomes', () => {
    const state = stateOf(1000);
    const [first] = nextProbes(state) as [number];
    const after = (letter: Letter) => nextProbes(stateOf(1000, NO_HINTS, { [first]: letter }))[0];
    expect(new Set(guessesAfter(state, first, 2))).toEqual(new Set([after('P'), after('F')]));
    expect(guessesAfter(state, first, 0)).toEqual([]);
  });

  test('makes no guess that needs a slow install', () => {
    const state = stateOf(1000, { ...NO_HINTS, manifests: ['900'] });
    const [first] = nextProbes(state) as [number];
    const slow = { ...state, prior: { ...state.prior, isInstallSlow: true } };
    expect(guessesAfter(state, first, 2).some((node) => node < 900)).toBe(true);
    expect(guessesAfter(slow, first, 2).some((node) => node < 900)).toBe(false);
  });

  test('with no pass known, goes back to where the test passed before it was changed', () => {
    const state = stateOf(100, NO_HINTS, { 89: 'X', 90: 'F' });
    expect(nextProbes({ ...state, formerPasses: [7] })).toEqual([7]);
  });

  test('checks for a break after an origin only where that was as likely', () => {
    const seen = { 49: 'U', 50: 'F', 55: 'F', 60: 'F', 65: 'F' } as const;
    const checks = (fixedLines: string) => {
      const hints = { ...NO_HINTS, fixedLines: [fixedLines], fixedFiles: ['50', '80'] };
      return nextProbes({ ...stateOf(100, hints, seen), origins: [50] });
    };
    expect(checks('80')).toEqual([79]);
    expect(checks('50')).toEqual([]);
  });

  test('checks for a later break where that was as likely as the one found', () => {
    const seen = { 10: 'P', 20: 'P', 49: 'P', 50: 'F', 55: 'F' } as const;
    const checks = (fixedLines: string) =>
      nextProbes(stateOf(100, { ...NO_HINTS, fixedLines: [fixedLines], fixedFiles: ['50', '80'] }, seen));
    expect(checks('80')).toEqual([79]);
    expect(checks('50')).toEqual([]);
  });
});

test('a branch forked while an older bug lived does not get that bug blamed', () => {
  // 0 passes, 1 breaks, 2 repairs, 3 is a branch from 1, 4 merges it, 5 breaks again.
  const parents = [[], [0], [1], [1], [2, 3], [4], [5]];
  const hints = { ...NO_HINTS, fixedLines: ['3'], fixedFiles: ['1', '2', '3', '5'] };
  expect(search(parents, (commit) => 'PFPFPFF'[commit]!, hints).commits).toEqual([5]);
});

test('the mainline merge of a nested branch commit is the outermost one', () => {
  const parents: Record<string, string[]> = {
    r: [],
    a: ['r'],
    b: ['r'],
    in: ['a', 'b'],
    out: ['r', 'in'],
    t: ['out'],
  };
  const graph = buildGraph('t', (id) => parents[id]!);
  expect(graph.ids[mainlineMergeOf(graph, graph.nodeOf.get('b')!)!]).toBe('out');
  expect(mainlineMergeOf(graph, graph.nodeOf.get('r')!)).toBeUndefined();
});
