import {idRuleOf} from '../../catalog/ids/index.js'
import {formatAddress} from '../../model/address.js'
import {armKey, splitVersionedType} from '../../model/arm-id.js'
import {isJsonObject} from '../../model/json/json.js'
import {textAt, valueAt} from '../../model/json/json-path.js'
import type {ResourceChange} from '../../plan/plan.js'
import {isAzapiResource} from '../evidence/evidence.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {plannedId} from '../evidence/owners.js'
import type {Finding} from '../verdict.js'

const wasAssociation = ({previousAddress, address}: ResourceChange): boolean =>
  previousAddress !== undefined &&
  previousAddress.type !== address.type &&
  idRuleOf(previousAddress.type)?.kind === 'fold'

/** ARM resources that two instances would manage: destroying either deletes what the other needs. */
export function doubleOwnership({owners, changes}: Inquiry): Finding[] {
  const forgotten = changes.filter(({action}) => action === 'forget')
  const freed = new Set(forgotten.map((change) => armKey(owners.formerId(change) ?? '')))
  return [...owners.byId].flatMap(([id, group]): Finding[] => {
    const association = group.find(wasAssociation)
    if (association?.previousAddress && (group.length > 1 || !freed.has(id))) {
      const others = group.filter((other) => other !== association).map(({address}) => formatAddress(address))
      const message = `It is moved from an association, which has its owner's id. It would own that whole resource beside ${others[0] ?? 'its real owner'}, and removing it would delete the resource.`
      const remedy = `Do not move ${formatAddress(association.previousAddress)}. Put its value in the owner's body, and forget it with a removed block.`
      return [{code: 'double-owned', address: formatAddress(association.address), message, remedy}]
    }
    // Several azurerm types may rightly share an id, so one of the two must be new to it or be azapi's.
    const newcomer = group.find(({imported}) => imported) ?? group.findLast(isAzapiResource)
    const other = group.find((each) => each !== newcomer)
    if (!newcomer || !other) return []
    const message = `It manages the same ARM resource as ${formatAddress(other.address)}. Destroying either deletes it.`
    const remedy = 'Keep one of the two, and forget the other with a removed block.'
    return [{code: 'double-owned', address: formatAddress(newcomer.address), message, remedy}]
  })
}

/** azapi forms the id anew from `type` on each write, and Terraform refuses an id that changes. */
export function typeCasing(change: ResourceChange, inquiry: Inquiry): Finding[] {
  const bodies = change.action === 'no-op' || change.action === 'update' ? inquiry.bodies(change) : undefined
  const stored = textAt(change.before, 'id')
  if (!bodies || stored === undefined) return []
  const {type} = bodies.configured ?? bodies.planned
  const formed = plannedId({...change, after: {...change.before, type}})
  const was = plannedId({...change, after: change.before})
  if (formed === undefined || formed === stored || formed === was || armKey(formed) !== armKey(stored)) return []
  if (preservesCasing(change, inquiry)) return []

  const [written, live] = [type, bodies.live.type].map((each) => splitVersionedType(each).type)
  const message = `The code spells its type ${written}, and the state's id ${live}. Its first write reaches Azure, then fails the apply and every later plan.`
  const remedy = `Spell the type ${live}, or run azshift generate, which imports it under the code's spelling.`
  return [{code: 'type-casing', address: formatAddress(change.address), message, remedy}]
}

function preservesCasing({address}: ResourceChange, {code, evidence}: Inquiry): boolean {
  const providers = evidence.plan.configuration.provider_config
  const provider = isJsonObject(providers) ? providers[textAt(code.blockOf(address), 'provider_config_key') ?? ''] : {}
  return valueAt(provider, ['expressions', 'preserve_resource_id_casing', 'constant_value']) === true
}
