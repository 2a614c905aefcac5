import { parse as parseYaml } from 'yaml';
import { getOrCompute } from '../../../model/collections.js';
import { parseLeniently, tableAt } from '../../../model/lenient.js';
import type { Lockfile } from './lockfile.js';

// Matches a package's name, but not a version or Yarn's `npm:` protocol.
const NAME = /(?<![\w.-])(?!\d+(?![\w-])|npm:\S)(?:@[\w.-]+\/)?[\w.-]+/g;
const DIRECT_LISTS = /^(?:specifiers|dependencies|(?:dev|optional)Dependencies)$/;

/**
 * The part of a lockfile that decides what the `wanted` packages resolve to. It may hold more, and never
 * less. Lockfiles that are equal in it can share an install.
 */
export function lockedPart(
  { manager, text }: Lockfile,
  wanted: readonly string[],
  hasDevelopment: boolean,
): string {
  if (manager === 'npm') return hasDevelopment ? text : withoutDevelopment(text);
  if (manager === 'yarn') return entriesReached(text.split(/^(?=\S)/m), wanted.join(' '));
  const [head = '', ...sections] = text.split(/^(?:packages|snapshots):\s*$/m);
  const importers = parseLeniently(head, parseYaml);
  if (Object.keys(importers).length === 0) return text;
  const direct = JSON.stringify(importers, (key, value: unknown) =>
    DIRECT_LISTS.test(key) ? Object.entries(tableAt(value)).filter(([name]) => wanted.includes(name)) : value,
  );
  const entries = sections.flatMap((section) => section.split(/^(?= {2}\S)/m));
  return direct + entriesReached(entries, `${wanted.join(' ')} ${direct}`);
}

function withoutDevelopment(text: string): string {
  const lock = parseLeniently(text, JSON.parse);
  const entries = Object.entries(tableAt(lock.packages ?? lock.dependencies));
  return JSON.stringify(entries.filter(([path, entry]) => path !== '' && tableAt(entry).dev !== true));
}

/** The entries whose first line names a package that `start` mentions, directly or through other entries. */
function entriesReached(entries: readonly string[], start: string): string {
  const byName = new Map<string, string[]>();
  for (const entry of entries) {
    for (const name of entry.split('\n', 1)[0]?.match(NAME) ?? [])
      getOrCompute(byName, name, () => []).push(entry);
  }
  const reached = new Set([start]);
  for (const text of reached) {
    for (const name of text.match(NAME) ?? []) for (const entry of byName.get(name) ?? []) reached.add(entry);
  }
  return entries
    .filter((entry) => reached.has(entry))
    .map((entry) => entry.trim())
    .join('\n');
}
