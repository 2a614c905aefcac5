/** Like `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) getOrCompute(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** The value that a Map or WeakMap has for `key`. It is computed and stored on first use. */
export function getOrCompute<Key, Value>(
  map: Pick<Map<Key, Value>, 'has' | 'get'> & { set(key: Key, value: Value): unknown },
  key: Key,
  compute: () => NoInfer<Value>,
): Value {
  if (!map.has(key)) map.set(key, compute());
  return map.get(key) as Value;
}

export function commonest<Item>(items: readonly Item[]): Item | undefined {
  return [...groupBy(items, (item) => item).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
