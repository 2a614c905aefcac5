import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Box } from '../../src/model/impact.js';
import { textGraph } from '../../src/report/picture/text-graph.js';
import { buildGraph, membersOf, withDescendants } from '../../src/search/graph.js';
import { foldHistory } from '../../src/search/picture.js';

const step = fc.record({
  other: fc.option(fc.nat(), { freq: 2 }),
  back: fc.nat(2),
  run: fc.option(fc.constantFrom('pass', 'fail', 'untestable' as const), { freq: 2 }),
});

test('every commit above the last pass is in one box, in an order that can be drawn', () => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 3, maxLength: 80, size: 'max' }), fc.nat(), (steps, pick) => {
      const graph = buildGraph(String(steps.length - 1), (id) => {
        const { other, back } = steps[Number(id)]!;
        const parents = [Math.max(0, Number(id) - 1 - back), ...(other === null ? [] : [other % Number(id)])];
        return id === '0' ? [] : parents.map(String);
      });
      const culprit = 1 + (pick % graph.tip);
      const parent = graph.parents[culprit]![0]!;
      const runs = new Map(
        graph.ids.flatMap((id, node) => (steps[Number(id)]!.run ? [[node, steps[Number(id)]!.run!]] : [])),
      );
      const landmarks = new Map<number, Box['role']>([
        [parent, 'last-pass'],
        [graph.tip, 'base'],
        [culprit, 'culprit'],
      ]);
      const boxes = foldHistory({
        graph,
        start: graph.tip,
        landmarks,
        oldestFailures: [culprit],
        candidates: [],
        runs,
      });

      const shown = membersOf(withDescendants(graph, [parent]));
      expect(boxes.reduce((sum, box) => sum + box.commits, 0)).toBe(shown.length);
      expect(boxes.reduce((sum, box) => sum + box.run, 0)).toBe(
        shown.filter((node) => runs.has(node)).length,
      );
      expect(boxes.every((box, index) => box.parents.every((other) => other > index))).toBe(true);
      expect(boxes.filter(({ role }) => role === 'culprit')).toMatchObject([
        { commit: graph.ids[culprit], commits: 1 },
      ]);
      expect(boxes.length).toBeLessThanOrEqual(16);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the text graph draws branches, and tells run from inferred with no colour', () => {
  const box = (parents: number[], more: Partial<Box> = {}): Box => ({
    commit: 'abcdef0123',
    commits: 1,
    run: 1,
    outcome: 'fail',
    parents,
    ...more,
  });
  const lines = textGraph([
    box([1, 2], { role: 'merge' }),
    box([3], { commits: 12, run: 0, outcome: 'pass' }),
    box([3, 99], { role: 'culprit' }),
    box([], { outcome: 'pass', role: 'last-pass' }),
  ]);
  expect(lines).toEqual([
    '●    abcdef0 merge      fail (run)',
    '├─╮',
    '○ │  12 commits         pass (inferred)',
    '│ ●  abcdef0 CULPRIT    fail (run)',
    '├─╯',
    '●    abcdef0 last pass  pass (run)',
  ]);
});
