import {splitVersionedType} from '../../model/arm-id.js'
import {type Entries, isFold} from '../entry.js'
import {SERVICES} from '../services/index.js'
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
export const ID_RULES: readonly (readonly [string, IdRule])[] = SERVICES.flatMap(({ids = {}, entries = {}}) =>
  [...Object.entries(ids), ...foldRulesOf(entries)].map(([type, rule]) => [`azurerm_${type}`, rule] as const),
)

const BY_TYPE = new Map(ID_RULES)

/** Undefined for the regular types, and for those not yet known. */
export function idRuleOf(type: string): IdRule | undefined {
  return BY_TYPE.get(type)
}

export function sharedListOf(type: string): FoldRule['sharedList'] {
  const rule = idRuleOf(type)
  return rule?.kind === 'fold' ? rule.sharedList : undefined
}

/** The ARM types that some azurerm type declares as blocks of their parent. */
export const INLINE_CHILD_TYPES = ID_RULES.flatMap(([, rule]) => (rule.kind === 'own' && rule.childType) || [])
