import type { Name } from '../../context/missing-names.js';
import { findArrival } from '../../search/arrival.js';
import type { Frontier } from '../../search/frontier.js';
import { idOf, type Node } from '../../search/graph.js';
import type { BisectSession } from './session.js';
import type { TestHistory } from './test-history.js';

/** Where the source gets the names that the test missed in the newest commit that stopped it. It only orders the probes. */
export async function arrivalOfNames(
  { space: { graph }, suite }: BisectSession,
  test: TestHistory,
  frontier: Frontier,
): Promise<Node | undefined> {
  const { missingNames } = suite.probers;
  const newest = frontier.blocked.at(-1);
  if (frontier.bounded || newest === undefined) return undefined;
  const { lacksApi, message = '' } = test.judgementAt(idOf(graph, newest)) ?? {};
  const names: Name[] = lacksApi ? await missingNames.at(idOf(graph, newest), message) : [];
  const hasAll = async (node: Node): Promise<boolean> =>
    (await Promise.all(names.map((name) => missingNames.has(idOf(graph, node), name)))).every(Boolean);
  return names.length > 0 && (await hasAll(frontier.failure))
    ? findArrival(graph, frontier, hasAll)
    : undefined;
}
