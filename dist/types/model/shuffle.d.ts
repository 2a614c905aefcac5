/** An order that depends only on the seed and each item's key. */
export declare function shuffled<Item>(items: readonly Item[], seed: number, keyOf: (item: Item) => string): Item[];
