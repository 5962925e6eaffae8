import {FOLDS} from './folds.js'
import {KEEPS} from './keeps.js'
import {OWNERS} from './owners.js'
import type {IdRule} from './rule.js'
import {SPLITS} from './splits.js'

export const ID_RULE_TABLES = [OWNERS, SPLITS, FOLDS, KEEPS]

const RULES = new Map<string, IdRule>(
  ID_RULE_TABLES.flatMap((table) => Object.entries(table).map(([type, rule]) => [`azurerm_${type}`, rule] as const)),
)

/** Undefined for the regular types, and for those not yet known. */
export function idRuleOf(type: string): IdRule | undefined {
  return RULES.get(type)
}
