import type {Fill} from '../../src/catalog/arm/filled.js'
import type {Json, JsonObject} from '../../src/model/json/json.js'
import {isNeverReturned, paddingOf, reorderingOf, respellingsOf, survivesOmission} from './answers.js'
import type {Exchange} from './exchanges.js'
import {fillsOf, unsetSightings} from './fills.js'
import {propertiesOf, type Property} from './sightings.js'

/** All that the recordings show of one property. */
export interface Behaviour {
  readonly property: Property
  readonly fills: readonly Fill[]
  /** Azure fills it in, but with no value that can be told beforehand. */
  readonly isChosen: boolean
  readonly survives?: boolean
  readonly isNeverReturned: boolean
  readonly respellings: readonly (readonly [Json, Json])[]
  readonly order?: 'shuffled' | 'sorted'
  readonly padding: readonly JsonObject[]
}

export interface TypeBehaviour {
  readonly type: string
  readonly exchanges: readonly Exchange[]
  readonly properties: readonly Behaviour[]
}

function behaviourOf(property: Property): Behaviour {
  const fills = fillsOf(property)
  return {
    property,
    fills,
    isChosen: fills.length === 0 && unsetSightings(property).some(({returned}) => returned !== undefined),
    survives: survivesOmission(property),
    isNeverReturned: isNeverReturned(property),
    respellings: respellingsOf(property),
    order: reorderingOf(property),
    padding: paddingOf(property),
  }
}

export function behavioursIn(all: readonly Exchange[]): TypeBehaviour[] {
  return [...new Set(all.map(({type}) => type))].sort().map((type) => {
    const exchanges = all.filter((exchange) => exchange.type === type)
    return {type, exchanges, properties: propertiesOf(type, exchanges).map(behaviourOf)}
  })
}
