import {inputFor} from '../../config/evaluate/steer.js'
import {armKey} from '../../model/arm-id.js'
import {routeOf} from '../../route/route.js'
import type {RouteOptions} from '../../route/routing.js'
import {AZAPI_RESOURCE, type Holding, isAzure, stoppedBefore} from '../survey/holding.js'
import type {Shipped} from '../survey/shipped.js'
import type {Survey} from '../survey/survey.js'
import type {Target} from '../survey/target.js'

export const OTHER_ARM_TYPE = 'It moves on to another ARM type.'

/** Why the code's own move of an instance to a declared azapi block cannot work. */
export function moveFault(
  {instance, routing, armId}: Holding,
  target: Target,
  given: RouteOptions,
): string | undefined {
  if (armId && target.armType && armKey(target.armType) !== armKey(armId.type)) return OTHER_ARM_TYPE
  if (!routing) return undefined
  const options = {...given, strategy: 'moved', secrets: true, targetType: target.armType} as const
  const {route, reason} = routeOf(instance, options) ?? routing
  return route === 'move' || route === 'split' ? undefined : reason
}

/** The `type` that would spell the ARM type as the state does, if the code spells it otherwise. */
export function storedSpelling({armId}: Holding, {armType, apiVersion}: Target): string | undefined {
  const isCasing = armId && armType && armType !== armId.type && armKey(armType) === armKey(armId.type)
  return isCasing ? `${armId.type}@${apiVersion}` : undefined
}

/**
 * The holdings, with each that a module's block would move wrongly stopped before that block. Undefined if there is none.
 * A block in the root is the user's to correct, and an input that mends the move is better than a way round it.
 */
export function beforeWrongMoves(
  holdings: readonly Holding[],
  survey: Survey,
  shipped: Shipped,
  options: RouteOptions,
): Holding[] | undefined {
  const stopped = new Map<Holding, Holding>()
  for (const holding of survey.staying.values()) {
    if (holding.address.type !== AZAPI_RESOURCE || holding.via.length === 0 || !isAzure(holding)) continue
    const hop = shipped.moves.follow(holding.instance.address).hops.find(({from, to}) => from.type !== to.type)
    const target = survey.targetAt(holding.address)
    const fault = hop && hop.rule.path.length > 0 ? moveFault(holding, target, options) : undefined
    if (!hop || !fault) continue
    const spelling = storedSpelling(holding, target)
    if (spelling && inputFor(survey.evaluation, target.address, ['type'], spelling)) continue
    const before = stoppedBefore(holding, hop, fault, shipped)
    if (before.obstacle?.isAvoidable) stopped.set(holding, before)
  }
  return stopped.size > 0 ? holdings.map((holding) => stopped.get(holding) ?? holding) : undefined
}
