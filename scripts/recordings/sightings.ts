import {apiVersionsOf, type Definition, definitionOf} from '../../src/catalog/arm/definitions/index.js'
import {isJsonList, isJsonObject, type Json} from '../../src/model/json/json.js'
import type {Exchange} from './exchanges.js'

/** What one exchange shows of one property. Null counts as absent. */
export interface Sighting {
  readonly exchange: Exchange
  readonly sent?: Json
  readonly returned?: Json
  /** The same, of the write before. */
  readonly sentEarlier?: Json
  readonly returnedEarlier?: Json
  /** How many of the objects around the property the request held. */
  readonly depthSent: number
  /** Whether the answer held the object right around it. */
  readonly hasPlace: boolean
}

/** A property that Microsoft's definitions declare, so no step of its path is a key of a user's own. */
export interface Property {
  /** Steps through lists unasked. */
  readonly path: readonly string[]
  readonly definitions: readonly Definition[]
  readonly sightings: readonly Sighting[]
}

/** azapi and the emulator treat these alike for every type. */
const ENVELOPE = new Set(['apiVersion', 'etag', 'id', 'identity', 'location', 'name', 'systemData', 'tags', 'type'])

/** ARM reads the names of properties in any letter case. */
export function member(value: Json | undefined, name: string): Json | undefined {
  const entries = isJsonObject(value) ? Object.entries(value) : []
  return entries.find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1] ?? undefined
}

/** The item of another list that stands for this one: by name, or else by position if the lists are as long. */
function counterpart(list: readonly Json[], at: number, other: Json | undefined): Json | undefined {
  if (!isJsonList(other)) return undefined
  const name = member(list[at], 'name')
  if (typeof name === 'string') return other.find((item) => member(item, 'name') === name)
  return other.length === list.length ? other[at] : undefined
}

function follow(at: Sighting, [name, ...rest]: readonly string[]): Sighting[] {
  if (name === undefined) return [at]
  const {sent, returned, sentEarlier, returnedEarlier} = at
  if (isJsonList(sent) || isJsonList(returned)) {
    const items = isJsonList(sent) ? sent : []
    return items.flatMap((item, index) => {
      const [back, earlier, backEarlier] = [returned, sentEarlier, returnedEarlier].map((other) =>
        counterpart(items, index, other),
      )
      const pair = {...at, sent: item, returned: back, sentEarlier: earlier, returnedEarlier: backEarlier}
      return back ? follow(pair, [name, ...rest]) : []
    })
  }
  const inner = {
    exchange: at.exchange,
    sent: member(sent, name),
    returned: member(returned, name),
    sentEarlier: member(sentEarlier, name),
    returnedEarlier: member(returnedEarlier, name),
    depthSent: at.depthSent + (sent === undefined ? 0 : 1),
    hasPlace: returned !== undefined,
  }
  return follow(inner, rest)
}

function declaredPaths(value: Json | undefined, definition: Definition | undefined): string[][] {
  if (isJsonList(value)) return value.flatMap((item) => declaredPaths(item, definition?.item))
  return Object.entries(isJsonObject(value) ? value : {}).flatMap(([key, each]) => {
    const name = definition?.spellingOf(key)
    if (!name || each === null) return []
    const inner = declaredPaths(each, definition?.property(name)).map((path) => [name, ...path])
    return isJsonObject(each) && inner.length > 0 ? inner : [[name], ...inner]
  })
}

/** For exchanges of one type. A move reads with the newest API version, so what only that declares counts too. */
export function propertiesOf(type: string, exchanges: readonly Exchange[]): Property[] {
  const versions = new Set([...exchanges.map(({apiVersion}) => apiVersion), ...apiVersionsOf(type).slice(-1)])
  const definitions = [...versions]
    .sort()
    .reverse()
    .flatMap((version) => definitionOf(`${type}@${version}`) ?? [])
  const paths = new Map<string, string[]>()
  for (const definition of definitions.toReversed()) {
    const found = exchanges.flatMap(({sent, returned}) =>
      [sent, returned].flatMap((body) => declaredPaths(body, definition)),
    )
    for (const path of found) if (!ENVELOPE.has(path[0] ?? '')) paths.set(path.join('.').toLowerCase(), path)
  }
  return [...paths.keys()].sort().map((key) => {
    const path = paths.get(key) ?? []
    const sightings = exchanges.flatMap((exchange) => {
      const {sent, returned, earlier} = exchange
      const before = {sentEarlier: earlier?.sent, returnedEarlier: earlier?.returned}
      return follow({exchange, sent, returned, ...before, depthSent: -1, hasPlace: true}, path)
    })
    return {path, definitions: definitions.flatMap((definition) => definition.at(path) ?? []), sightings}
  })
}
