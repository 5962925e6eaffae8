import type {Fill} from '../../src/catalog/arm/filled.js'
import type {Recorded, RecordedAnswer} from '../../src/emulator/recorded.js'
import type {Behaviour, TypeBehaviour} from './behaviour.js'

/** A provider would try to reach a host that it is told of. */
const namesHost = (fill: Fill) => 'template' in fill && !fill.template.startsWith('/') && fill.template.includes('.')

function propertyOf(behaviour: Behaviour): RecordedAnswer {
  const {survives, isNeverReturned, respellings, order, padding} = behaviour
  // The emulator answers every API version as Azure answered the newest.
  const fills = behaviour.fills.filter((fill) => !namesHost(fill)).map(({only: _only, since: _since, ...fill}) => fill)
  return {
    ...(fills.length > 0 && {fills}),
    ...(survives && {kept: true}),
    ...(isNeverReturned && {neverReturned: true}),
    ...(respellings.length > 0 && {respelled: respellings}),
    ...(order === 'sorted' && {sorted: true}),
    ...(padding.length > 0 && {padding}),
  }
}

/** All that Azure was seen to do, to read-only properties too. The store sets `provisioningState` for every type. */
export function emulatorFacts({properties}: TypeBehaviour): Recorded {
  const entries = properties
    .filter(({property}) => property.path.at(-1) !== 'provisioningState')
    .map((behaviour) => [behaviour.property.path.join('.'), propertyOf(behaviour)] as const)
  return Object.fromEntries(entries.filter(([, facts]) => Object.keys(facts).length > 0))
}
