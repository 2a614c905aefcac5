import { createHash } from 'node:crypto';

/** An order that depends only on the seed and each item's key. */
export function shuffled<Item>(items: readonly Item[], seed: number, keyOf: (item: Item) => string): Item[] {
  return items
    .map((item) => ({
      item,
      rank: createHash('sha256')
        .update(`${seed} ${keyOf(item)}`)
        .digest('hex'),
    }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ item }) => item);
}
