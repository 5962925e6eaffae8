import {armKey} from '../../model/arm-id.js'
import {servicesFor} from '../service-lookup.js'
import {areFacts, ChildArray, type Fact, type Facts, NEVER_RETURNED, Unordered} from './fact.js'
import {withRecorded} from './recorded.js'

const indexes = new WeakMap<Facts, Map<string, Fact>>()

/** ARM ignores letter case in types and property names alike. */
function lookUp(facts: Facts, name: string): Fact | undefined {
  const index = indexes.get(facts) ?? new Map(Object.entries(facts).map(([key, fact]) => [armKey(key), fact]))
  indexes.set(facts, index)
  return index.get(armKey(name))
}

/** Model-labelled, from the REST API's documented behaviour. Empty for a type that the catalogue does not know. */
export function labelledFactsOf(armType: string): Facts {
  const listed = servicesFor(armType)
    .map(({azure}) => azure && lookUp(azure, armType))
    .findLast(Boolean)
  return areFacts(listed) ? listed : {}
}

const byType = new Map<string, Facts>()

/** What recordings of Azure show, and what is model-labelled where they show nothing. */
export function factsOf(armType: string): Facts {
  const facts = byType.get(armKey(armType)) ?? withRecorded(armType, labelledFactsOf(armType))
  byType.set(armKey(armType), facts)
  return facts
}

export function isDefault(fact: Fact | undefined): fact is boolean | number | string | readonly string[] {
  return fact !== undefined && typeof fact !== 'symbol' && (typeof fact !== 'object' || Array.isArray(fact))
}

/**
 * The fact of a property within the object, or the array item, that `outer` describes. A key that may be the user's own
 * must be spelled exactly.
 */
export function factWithin(outer: Fact | undefined, property: string, exactly = false): Fact | undefined {
  if (outer === NEVER_RETURNED) return outer
  if (outer instanceof Unordered) return factWithin(outer.fact, property, exactly)
  const facts = outer instanceof ChildArray ? factsOf(outer.type) : outer
  return areFacts(facts) && (!exactly || Object.hasOwn(facts, property)) ? lookUp(facts, property) : undefined
}
