import {armKey, splitVersionedType} from '../../model/arm-id.js'
import {isJsonList, isJsonObject, type Json} from '../../model/json/json.js'
import {catalogTypes, entryOf} from '../entries.js'
import {isFold} from '../entry.js'
import {areFacts, type Fact, type Facts} from './fact.js'

function factOf(value: Json | undefined): Fact {
  if (isJsonList(value)) return value.map(String)
  if (!isJsonObject(value)) return value ?? {}
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, factOf(each)]))
}

/** Where both have a fact of one property, the first stands. */
export function mergeFacts(first: Facts, second: Facts): Facts {
  const merged = Object.entries(first).map(([key, fact]) => {
    const other = second[key]
    return [key, areFacts(fact) && areFacts(other) ? mergeFacts(fact, other) : fact]
  })
  return {...second, ...Object.fromEntries(merged)}
}

/** The defaults that conversion leaves out of a body of this ARM type. */
export function impliedFacts(armType: string): Facts {
  const paths = catalogTypes().flatMap((type) => {
    const entry = entryOf(type)
    const matches = entry && !isFold(entry) && armKey(splitVersionedType(entry.type).type) === armKey(armType)
    return matches ? Object.entries(entry.implied ?? {}) : []
  })
  return paths
    .map(([path, value]) => path.split('.').reduceRight<Fact>((inner, key) => ({[key]: inner}), factOf(value)))
    .filter(areFacts)
    .reduce(mergeFacts, {})
}
