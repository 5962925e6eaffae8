import {armKey, splitVersionedType} from '../../model/arm-id.js'
import {type Entries, isFold} from '../entry.js'
import type {Service} from '../service.js'
import {allServices, byType} from '../service-lookup.js'
import {foldedInto} from './folds.js'
import type {FoldRule, IdRule} from './rule.js'

/** A fold that converts is declared by its entry alone. */
function foldRulesOf(entries: Entries): [string, IdRule][] {
  return Object.entries(entries).flatMap(([type, entry]): [string, IdRule][] => {
    if (!isFold(entry)) return []
    const owner = entries[entry.foldsInto[0] ?? '']
    if (!owner || isFold(owner)) throw new Error(`The catalogue's ${type} folds into no resource of its service.`)
    const armType = splitVersionedType(owner.type).type
    return [[type, foldedInto(armType.slice(armType.lastIndexOf('/') + 1), entry.value)]]
  })
}

/** Each with its azurerm type. */
export function idRulesIn(services: readonly Service[] = allServices()): (readonly [string, IdRule])[] {
  return services.flatMap(({ids = {}, entries = {}}) =>
    [...Object.entries(ids), ...foldRulesOf(entries)].map(([type, rule]) => [`azurerm_${type}`, rule] as const),
  )
}

/** Undefined for the regular types, and for those not yet known. */
export const idRuleOf = byType((services, type): IdRule | undefined => new Map(idRulesIn(services)).get(type))

export function sharedListOf(type: string): FoldRule['sharedList'] {
  const rule = idRuleOf(type)
  return rule?.kind === 'fold' ? rule.sharedList : undefined
}

/** Whether some azurerm type declares resources of this ARM type as blocks of their parent. */
export const isInlineChild = byType((services, armType) =>
  idRulesIn(services).some(([, rule]) => rule.kind === 'own' && armKey(rule.childType ?? '') === armKey(armType)),
)
