import {member, type Planned, type PlannedList, type Step} from '../evidence/planned-value.js'

/** The positions of an item in the live list and of its counterpart in the sent one. Either may be missing. */
export interface ItemPair {
  readonly step: Step
  readonly live: number | undefined
  readonly sent: number | undefined
}

/** Past this, items with no name are paired by position only, which keeps the time linear. */
const MOST_TO_SEARCH = 200

function identifier(item: Planned, properties: readonly string[]): string | undefined {
  const found = properties.map((name) => member(item, name)).find((value) => value === 0 || value)
  return typeof found === 'string' || typeof found === 'number' ? String(found) : undefined
}

function indexBy(list: PlannedList, properties: readonly string[]): Map<string, number> | undefined {
  const index = new Map(list.map((item, at) => [identifier(item, properties)?.toLowerCase() ?? '', at]))
  return index.size === list.length && !index.has('') ? index : undefined
}

/** Pairs by the first of the properties that each item has, if that tells all items apart. */
export function pairByKey(live: PlannedList, sent: PlannedList, properties: readonly string[]): ItemPair[] | undefined {
  const liveIndex = indexBy(live, properties)
  const sentIndex = indexBy(sent, properties)
  if (!liveIndex || !sentIndex) return undefined
  return [...new Set([...liveIndex.keys(), ...sentIndex.keys()])].map((key) => {
    const pair = {live: liveIndex.get(key), sent: sentIndex.get(key)}
    const name = identifier(live[pair.live ?? -1] ?? sent[pair.sent ?? -1], properties) ?? key
    // An id is too long to stand in a path, and the value shows it.
    return {...pair, step: {item: name.replace(/^\/.*\//, '')}}
  })
}

/** Pairs equal items first, and the rest in order. */
export function pairByValue(
  live: PlannedList,
  sent: PlannedList,
  same: (a: Planned, b: Planned) => boolean,
): ItemPair[] {
  const unmatched = new Set(sent.keys())
  const searchable = sent.length <= MOST_TO_SEARCH
  const matches = live.map((item, at) => {
    const match = (searchable ? [at, ...unmatched] : [at]).find((to) => unmatched.has(to) && same(item, sent[to]))
    if (match !== undefined) unmatched.delete(match)
    return match
  })
  const rest = [...unmatched]
  const pairs = matches.map((match, at) => ({step: {item: at}, live: at, sent: match ?? rest.shift()}))
  return [...pairs, ...rest.map((at) => ({step: {item: at}, live: undefined, sent: at}))]
}

/** Whether the items that both lists have come in another order. The pairs are in the live list's order. */
export function isReordered(pairs: readonly ItemPair[]): boolean {
  const positions = pairs.flatMap(({live, sent}) => (live === undefined ? [] : (sent ?? [])))
  return positions.some((position, at) => position < (positions[at - 1] ?? 0))
}
