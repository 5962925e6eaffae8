/** Text goes by code unit, so that the order is the same in every locale. */
export function compare<Key extends boolean | number | string>(a: Key, b: Key): number {
  return a < b ? -1 : Number(a > b)
}

export function sortedBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Item[] {
  return Array.from(items, (item) => ({item, key: keyOf(item)}))
    .sort((a, b) => compare(a.key, b.key))
    .map(({item}) => item)
}
