import {mayBeOn, type Safeguard, safeguardsOf} from '../../catalog/features/safeguards.js'
import {formatAddress, formatModuleAddress} from '../../model/address.js'
import {armKey} from '../../model/arm-id.js'
import {textAt, valueAt} from '../../model/json/json-path.js'
import type {ResourceChange} from '../../plan/plan.js'
import {isAzapiResource, movesAcrossTypes} from '../evidence/evidence.js'
import {formerFeature} from '../evidence/features.js'
import type {Inquiry} from '../evidence/inquiry.js'
import type {Finding} from '../verdict.js'

/** Deletes that azurerm's `features` held back, of what this plan hands to azapi. */
export function lostSafeguards(inquiry: Inquiry, heirs: ReadonlyMap<ResourceChange, ResourceChange>): Finding[] {
  const moves = inquiry.changes.filter(movesAcrossTypes).map((change) => [change, change] as const)
  const actions = inquiry.changes.filter(isDestroyTimeAction)
  return [...moves, ...heirs].flatMap(([former, heir]) => {
    if (!isAzapiResource(heir) || !heir.after) return []
    const lost = safeguardsOf((former.previousAddress ?? former.address).type).find(
      (safeguard) =>
        isOverridden(safeguard, heir, actions) && mayBeOn(safeguard, formerFeature(safeguard.feature, former, inquiry)),
    )
    if (!lost) return []
    const cure = lost.onlyBy ? 'Turn that off in the new code' : 'Leave it on azurerm'
    const remedy = `${cure}, or pass --accept safeguard-lost. The setting is ${lost.feature} in azurerm's features.`
    return [{code: 'safeguard-lost', address: formatAddress(heir.address), message: lost.loss, remedy} as const]
  })
}

function isDestroyTimeAction({address, after}: ResourceChange): boolean {
  return address.type === 'azapi_resource_action' && Boolean(after) && textAt(after, 'when') !== 'apply'
}

function isOverridden({onlyBy}: Safeguard, heir: ResourceChange, actions: readonly ResourceChange[]): boolean {
  if (!onlyBy) return true
  const {action, parameter} = onlyBy
  if (parameter) return String(valueAt(heir.after, ['delete_query_parameters', parameter])).toLowerCase() === 'true'
  const within = formatModuleAddress(heir.address.module)
  return actions.some(
    ({address, after}) =>
      action?.test(summaryOf(after)) &&
      // The id that it acts on may be unknown, or another resource's, such as a disk's.
      (formatModuleAddress(address.module) === within || namesSame(textAt(after, 'resource_id'), heir)),
  )
}

function summaryOf(action: ResourceChange['after']): string {
  const texts = ['type', 'method', 'action'].map((name) => textAt(action, name) ?? '')
  return [...texts, JSON.stringify(valueAt(action, ['body']) ?? null)].join(' ')
}

function namesSame(id: string | undefined, {after}: ResourceChange): boolean {
  const names = [textAt(after, 'name'), valueAt(after, ['output', 'properties', 'subscriptionId'])]
  return names.some((name) => typeof name === 'string' && armKey(id ?? '').endsWith(`/${armKey(name)}`))
}
