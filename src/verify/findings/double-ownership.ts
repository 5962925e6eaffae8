import {idRuleOf} from '../../catalog/ids/index.js'
import {formatAddress} from '../../model/address.js'
import {armKey} from '../../model/arm-id.js'
import type {ResourceChange} from '../../plan/plan.js'
import {isAzapiResource} from '../evidence/evidence.js'
import type {Inquiry} from '../evidence/inquiry.js'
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
