import {type ArmId, armKey} from '../../model/arm-id.js'
import {otherIdsOf} from '../../route/arm-identity.js'
import {REASONS} from '../../route/reasons.js'
import {AZAPI_RESOURCE, canBecomeAzapi, type Holding} from '../survey/holding.js'
import type {Target} from '../survey/target.js'
import type {Links} from './links.js'

const namesItsParent = (target: Target): boolean =>
  target.address.type === AZAPI_RESOURCE && !target.ignores('parent_id')

/**
 * ARM serves a few resources under several parents. Where the code declares one under another than the state's, this
 * gives its holding that id, which only an import can take it to. Undefined if there is none such.
 */
export function underCodeScopes(holdings: readonly Holding[], {links, sources, offers}: Links): Holding[] | undefined {
  const declared = new Set(offers.flatMap(({target}) => (target.id && namesItsParent(target) ? armKey(target.id) : [])))
  const rehomed = new Map<Holding, ArmId>()
  const look = (holding: Holding, isWanted: (id: ArmId) => boolean): void => {
    const id =
      canBecomeAzapi(holding) && holding.address.type !== AZAPI_RESOURCE && otherIdsOf(holding.instance).find(isWanted)
    if (id) rehomed.set(holding, id)
  }
  for (const {holding, child} of sources) if (!child) look(holding, ({text}) => declared.has(armKey(text)))
  for (const {holding, child, target} of links) {
    if (child) continue
    look(
      holding,
      ({parentId}) => namesItsParent(target) && armKey(parentId) === armKey(target.textArgument('parent_id') ?? ''),
    )
  }
  if (rehomed.size === 0) return undefined
  return holdings.map((holding) => {
    const armId = rehomed.get(holding)
    if (!armId || !holding.routing) return holding
    return {
      ...holding,
      armId,
      routing: {...holding.routing, route: 'import', code: 'other-scope', reason: REASONS['other-scope'], armId},
    }
  })
}
