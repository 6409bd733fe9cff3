/** In the order in which the keys first appear. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups.values()];
}

export const toggled = <Item>(items: readonly Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** The item with the highest measure; the first, in a tie. */
export function bestOf<Item>(items: Iterable<Item>, measure: (item: Item) => number) {
  let best: Item | undefined;
  let most = -Infinity;
  for (const item of items) {
    const value = measure(item);
    if (!(value > most)) continue;
    best = item;
    most = value;
  }
  return best;
}

/** Groups the items that are joined, directly or through others. */
export function clustersOf<Item>(
  items: readonly Item[],
  areJoined: (one: Item, other: Item) => boolean,
): Item[][] {
  const groups: Item[][] = [];
  const free = new Set(items);
  for (const first of free) {
    free.delete(first);
    const group = [first];
    for (const member of group)
      for (const other of free)
        if (areJoined(member, other) && free.delete(other)) group.push(other);
    groups.push(group);
  }
  return groups;
}

/** Every subset, from the empty one to the whole list. */
export const subsetsOf = <Item>(items: readonly Item[]) =>
  items.reduce<Item[][]>((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);

export function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length <= 1) return [[...items]];
  return items.flatMap((first, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [first, ...rest]),
  );
}
