import {idAfterMove} from '../catalog/ids/azapi-move.js'
import {type AzapiType, azapiType} from '../catalog/ids/azapi-types.js'
import {idRuleOf} from '../catalog/ids/index.js'
import type {FoldRule, OwnRule} from '../catalog/ids/rule.js'
import {type ArmId, armKey} from '../model/arm-id.js'
import type {StateInstance} from '../state/state.js'
import {ownedId, respelled, seemsToBorrowId, singleArmId} from './arm-identity.js'
import {type ReasonCode, REASONS} from './reasons.js'
import type {Route, RouteOptions, Routing} from './routing.js'

/** The one place where a route is chosen. Undefined for a data source, and for another provider's resource. */
export function routeOf(instance: StateInstance, options: RouteOptions = {}): Routing | undefined {
  const {mode, type} = instance.address
  if (mode !== 'managed' || instance.provider.name !== 'azurerm' || !type.startsWith('azurerm_')) return undefined

  const byType = routeByType(instance, options)
  if (byType.route === 'keep') return byType
  // A move carries the taint along, and an import would adopt an object that Terraform means to destroy.
  if (instance.status === 'deposed' || instance.hasDeposed) return routing('keep', 'deposed', byType.armId)
  return instance.status === 'tainted' ? routing('keep', 'tainted', byType.armId) : byType
}

const NONE: readonly never[] = []

function routing(route: Route, code: ReasonCode, armId?: ArmId, children: readonly ArmId[] = NONE): Routing {
  return {route, code, reason: REASONS[code], armId, children, foldedValues: NONE}
}

function routeByType(instance: StateInstance, options: RouteOptions): Routing {
  const rule = idRuleOf(instance.address.type)
  if (rule?.kind === 'keep') return routing('keep', rule.why)
  if (rule?.kind === 'fold') return routeFold(instance, rule)

  const armId = ownedId(instance, rule, options.state)
  if (rule?.secret && !options.secrets) return routing('keep', 'key-material', armId)
  if (!armId) return routing('keep', whyNoArmId(instance, rule))
  if (!rule && seemsToBorrowId(instance)) return routing('keep', 'borrowed-id')
  const schema = azapiType(armId.type)
  if (schema?.writable === false) return routing('keep', 'no-put', armId)
  if (/[%#?]/.test(armId.text)) return routing('keep', 'url-characters', armId)
  return routeOwner({instance, armId, rule, schema}, options)
}

function whyNoArmId({attributes: {id}}: StateInstance, rule: OwnRule | undefined): ReasonCode {
  if (typeof id !== 'string' || id === '') return 'no-id'
  if (!/^https?:\/\//i.test(id)) return 'odd-id'
  return rule?.armId ? 'no-id' : 'data-plane'
}

function routeFold({attributes}: StateInstance, rule: FoldRule): Routing {
  const owner = singleArmId(rule.owner(attributes)[0])
  if (!owner) return routing('keep', attributes.id ? 'odd-id' : 'no-id')
  const reason = `${REASONS.property}: ${rule.property}.`
  return {route: 'fold', code: 'property', reason, armId: owner, children: NONE, foldedValues: rule.values(attributes)}
}

/** An instance that owns an ARM resource which azapi can manage. */
interface Owner {
  readonly instance: StateInstance
  readonly armId: ArmId
  readonly rule: OwnRule | undefined
  readonly schema: AzapiType | undefined
}

function routeOwner(owner: Owner, options: RouteOptions): Routing {
  const {instance, armId, rule, schema} = owner
  const {children, blocks} = inlineChildren(instance, rule)
  const {targetType = armId.type} = options
  if (targetType !== armId.type && armKey(targetType) === armKey(armId.type)) {
    return routing('import', 'type-casing', respelled(armId, targetType), children)
  }
  const obstacle = obstacleToMove(owner, options)
  if (obstacle) return routing('import', obstacle, armId, children)
  if (children.length > 0) {
    const reason = `${REASONS['inline-children']}: ${blocks.join(', ')}.`
    return {...routing('split', 'inline-children', armId, children), reason}
  }

  const move = routing('move', armId.text === instance.attributes.id ? 'own-id' : 'translated-id', armId)
  const spelling = schema?.spelling
  if (spelling === armId.type) return move
  return {...move, reason: `${move.reason} The code must spell the type ${armId.type}, not ${spelling}.`}
}

function obstacleToMove({instance, armId, rule, schema}: Owner, options: RouteOptions): ReasonCode | undefined {
  const moved = idAfterMove(instance.address.type, instance.attributes) ?? ''
  if (moved !== armId.text) return armKey(moved) === armKey(armId.text) ? 'id-casing' : 'derived-id'
  if (!schema) return 'unknown-arm-type'
  if (rule?.reshaped) return 'reshaped-api'
  if (instance.flat) return 'flat-state'
  if (options.crossTypeMoves === false) return 'old-binary'
  return options.strategy === 'import' ? 'strategy' : undefined
}

function inlineChildren(
  {attributes}: StateInstance,
  rule: OwnRule | undefined,
): {children: readonly ArmId[]; blocks: readonly string[]} {
  if (!rule?.children) return {children: NONE, blocks: NONE}
  const children: ArmId[] = []
  const blocks: string[] = []
  for (const [block, source] of Object.entries(rule.children)) {
    const ids = source(attributes)
      .map(singleArmId)
      .filter((id) => id !== undefined)
    for (const id of ids) children.push(id)
    if (ids.length > 0) blocks.push(block)
  }
  return {children, blocks}
}
