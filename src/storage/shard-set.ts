import { UsageError } from '../model/errors.js';
import type { Shard } from '../model/result.js';

/** One shard's output, with the name to call it by in an error. */
export interface Part<Content> {
  source: string;
  content: Content;
}

/** A shard's items. They are dealt out in turn, so that a series of slow commits is spread over all shards. */
export function shareOf<Item>(items: readonly Item[], shard: Shard | undefined): Item[] {
  return items.filter((_, position) => !shard || position % shard.count === shard.index - 1);
}

export function checkShard(shard: Shard | undefined): void {
  if (!shard) return;
  const { index, count } = shard;
  if (Number.isSafeInteger(index) && Number.isSafeInteger(count) && index >= 1 && index <= count) return;
  throw new UsageError(`There is no shard ${index}/${count}.`, 'Count from 1, as in 1/4 to 4/4.');
}

const MAX_NAMED = 20;

/**
 * Checks that the parts are all the shards of one job, and puts them in order.
 * `identity` gives what they must have in common, under names fit for an error.
 */
export function orderedShards<Content extends { shard?: Shard }>(
  parts: readonly Part<Content>[],
  identity: (content: Content) => Record<string, unknown>,
): [Content, ...Content[]] {
  const [first] = parts;
  if (!first) throw new UsageError('There is nothing to merge.', 'Name the output of every shard.');
  const describe = ({ content }: Part<Content>) => ({
    'number of shards': content.shard?.count,
    ...identity(content),
  });
  const expected: Record<string, unknown> = describe(first);
  const byIndex = new Map<number, Part<Content>>();
  for (const part of parts) {
    const { shard } = part.content;
    if (!shard)
      throw new UsageError(`${part.source} is not a shard.`, 'Merge only output made with --shard.');
    checkShard(shard);
    for (const [name, value] of Object.entries(describe(part))) {
      if (JSON.stringify(value) === JSON.stringify(expected[name])) continue;
      throw new UsageError(
        `${part.source} and ${first.source} differ in the ${name}.`,
        'Run every shard with the same input and options.',
      );
    }
    const duplicate = byIndex.get(shard.index);
    if (duplicate) {
      throw new UsageError(
        `${duplicate.source} and ${part.source} are both shard ${shard.index}/${shard.count}.`,
        'Leave one out.',
      );
    }
    byIndex.set(shard.index, part);
  }
  requireAll(new Set(byIndex.keys()), first.content.shard?.count ?? 0);
  const ordered = [...byIndex].sort(([a], [b]) => a - b).map(([, part]) => part.content);
  return ordered as [Content, ...Content[]];
}

function requireAll(present: ReadonlySet<number>, count: number): void {
  const absent = count - present.size;
  if (absent === 0) return;
  const names: string[] = [];
  for (let index = 1; index <= count && names.length < MAX_NAMED; index += 1) {
    if (!present.has(index)) names.push(`${index}/${count}`);
  }
  const more = absent > names.length ? ` and ${absent - names.length} more` : '';
  throw new UsageError(
    absent === 1 ? `Shard ${names[0]} is missing.` : `Shards ${names.join(', ')}${more} are missing.`,
    'Run what is missing with --shard, and merge again.',
  );
}
