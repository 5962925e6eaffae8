import {groupBy} from '../../model/collections/multimap.js'

export interface Shard {
  /** From 1. */
  readonly index: number
  readonly count: number
}

interface Linked {
  readonly dir?: string
  readonly files: readonly string[]
  readonly dependencies?: readonly string[]
}

/** Joins the roots that have a file in common or depend on each other, directly or through others. Keeps their order. */
export function groupsOf<Root extends Linked>(roots: readonly Root[]): Root[][] {
  const joined = new Map<Root, Root>()
  const leaderOf = (root: Root): Root => {
    let leader = root
    for (let next = joined.get(leader); next; next = joined.get(leader)) leader = next
    if (leader !== root) joined.set(root, leader)
    return leader
  }
  const firstUser = new Map<string, Root>()
  for (const root of roots) {
    for (const file of [root.files, root.dir ?? [], root.dependencies ?? []].flat()) {
      const first = firstUser.get(file) ?? root
      firstUser.set(file, first)
      if (leaderOf(root) !== leaderOf(first)) joined.set(leaderOf(root), leaderOf(first))
    }
  }
  return [...groupBy(roots, leaderOf).values()]
}

/** Rounds of items, each after those that it depends on. Terragrunt refuses a cycle, which here makes the last round. */
export function inDependencyOrder<Item>(items: readonly Item[], linksOf: (item: Item) => Linked): Item[][] {
  const waiting = new Set(items.map((item) => linksOf(item).dir))
  const isReady = (item: Item): boolean => !linksOf(item).dependencies?.some((dir) => waiting.has(dir))
  const rest = items.filter((item) => !isReady(item))
  if (rest.length === 0 || rest.length === items.length) return [[...items]]
  return [items.filter(isReady), ...inDependencyOrder(rest, linksOf)]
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
