import {member, type Planned, type PlannedList, type Step} from '../evidence/planned-value.js'

/** An item of the live list and its counterpart in the sent one. Either may be missing. */
export interface ItemPair {
  readonly step: Step
  readonly live: Planned
  readonly sent: Planned
}

const IDENTIFIERS = ['name', 'id', 'category', 'categoryGroup', 'service', 'objectId']

/** Past this, items with no name are paired by position only, which keeps the time linear. */
const MOST_TO_SEARCH = 200

function identifier(item: Planned, properties: readonly string[]): string | undefined {
  const found = properties.map((name) => member(item, name)).find((value) => value === 0 || value)
  return typeof found === 'string' || typeof found === 'number' ? String(found) : undefined
}

function indexBy(list: PlannedList, properties: readonly string[]): Map<string, Planned> | undefined {
  const index = new Map(list.map((item) => [identifier(item, properties)?.toLowerCase() ?? '', item]))
  return index.size === list.length && !index.has('') ? index : undefined
}

/** Pairs by name or id where every item has its own; otherwise equal items first, and the rest in order. */
export function pairItems(live: PlannedList, sent: PlannedList, same: (a: Planned, b: Planned) => boolean): ItemPair[] {
  for (const properties of [['lun'], IDENTIFIERS, ['id']]) {
    const liveIndex = indexBy(live, properties)
    const sentIndex = indexBy(sent, properties)
    if (!liveIndex || !sentIndex) continue
    return [...new Set([...liveIndex.keys(), ...sentIndex.keys()])].map((key) => {
      const pair = {live: liveIndex.get(key), sent: sentIndex.get(key)}
      // An id is too long to stand in a path, and the value shows it.
      return {...pair, step: {item: identifier(pair.live ?? pair.sent, properties)?.replace(/^\/.*\//, '') ?? key}}
    })
  }

  const unmatched = new Set(sent.keys())
  const searchable = sent.length <= MOST_TO_SEARCH
  const left = [...live.keys()].filter((at) => {
    const match = (searchable ? [at, ...unmatched] : [at]).find((to) => unmatched.has(to) && same(live[at], sent[to]))
    return match === undefined || !unmatched.delete(match)
  })
  const right = [...unmatched]
  return Array.from({length: Math.max(left.length, right.length)}, (_, at) => ({
    step: {item: left[at] ?? right[at] ?? at},
    live: live[left[at] ?? -1],
    sent: sent[right[at] ?? -1],
  }))
}
