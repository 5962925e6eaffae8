import {isDeepStrictEqual} from 'node:util'

import type {Fill} from '../../src/catalog/arm/filled.js'
import type {RecordedProperty, RecordedType} from '../../src/catalog/arm/recorded.js'
import type {Behaviour, TypeBehaviour} from './behaviour.js'
import {unsetSightings} from './fills.js'
import type {Property} from './sightings.js'

/** Nothing is lost with an empty value, so `verify` needs no fact of one. */
const isEmpty = (fill: Fill) => 'value' in fill && /^(""|\[\]|\{.*\}|\[""\])$/.test(JSON.stringify(fill.value))

/** Where only newer API versions show another value, the version may be the cause, and not the variant. */
function isOutdated(fill: Fill, property: Property): boolean {
  if (!fill.only || !('value' in fill)) return false
  const filled = unsetSightings(property).filter(({returned}) => returned !== undefined)
  const same = filled.filter(({returned}) => isDeepStrictEqual(returned, fill.value))
  return filled.some(({exchange}) => same.every((each) => each.exchange.apiVersion < exchange.apiVersion))
}

/** A value that Azure chooses gives no fact: a user may have chosen the live one, and a PUT without it may lose it. */
function propertyOf(behaviour: Behaviour): RecordedProperty {
  const {survives, isNeverReturned, order} = behaviour
  const fills = behaviour.fills.filter((fill) => !isEmpty(fill) && !isOutdated(fill, behaviour.property))
  return {
    ...(fills.length > 0 && {fills}),
    ...(survives === true && {kept: true}),
    ...(survives === false && {reset: true}),
    ...(isNeverReturned && {neverReturned: true}),
    ...(order && {unordered: true}),
  }
}

/** Only of properties that a request can set. Which those are, `verify` takes from the type definitions. */
export function productFacts({properties}: TypeBehaviour): RecordedType {
  const entries = properties
    .filter(
      ({property: {definitions, path}}) =>
        definitions.some(({readOnly}) => !readOnly) && path.at(-1) !== 'provisioningState',
    )
    .map((behaviour) => [behaviour.property.path.join('.'), propertyOf(behaviour)] as const)
  return Object.fromEntries(entries.filter(([, facts]) => Object.keys(facts).length > 0))
}
