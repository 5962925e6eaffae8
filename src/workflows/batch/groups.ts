import {groupBy} from '../../model/collections/multimap.js'

export interface Shard {
  /** From 1. */
  readonly index: number
  readonly count: number
}

/** Joins the roots that have a file in common, directly or through others. Keeps their order. */
export function groupsOf<Root extends {readonly files: readonly string[]}>(roots: readonly Root[]): Root[][] {
  const joined = new Map<Root, Root>()
  const leaderOf = (root: Root): Root => {
    let leader = root
    for (let next = joined.get(leader); next; next = joined.get(leader)) leader = next
    if (leader !== root) joined.set(root, leader)
    return leader
  }
  const firstUser = new Map<string, Root>()
  for (const root of roots) {
    for (const file of root.files) {
      const first = firstUser.get(file) ?? root
      firstUser.set(file, first)
      if (leaderOf(root) !== leaderOf(first)) joined.set(leaderOf(root), leaderOf(first))
    }
  }
  return [...groupBy(roots, leaderOf).values()]
}

/** Deals whole groups, largest first, each to the shard that has least. Every machine comes to the same deal. */
export function dealt<Root>(groups: readonly (readonly Root[])[], count: number): (readonly Root[])[][] {
  const hands = Array.from({length: Math.min(count, groups.length)}, () => ({
    size: 0,
    groups: [] as (readonly Root[])[],
  }))
  for (const group of groups.toSorted((a, b) => b.length - a.length)) {
    const lightest = hands.reduce((least, hand) => (hand.size < least.size ? hand : least))
    lightest.size += group.length
    lightest.groups.push(group)
  }
  return hands.map((hand) => hand.groups)
}
