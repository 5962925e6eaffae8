// The forms that a fold takes in its owner's body.
import {fold, type FoldedValue, type FoldRule} from './rule.js'
import {allOf, attribute, firstOf, ID_NAME, idPart, mapped, type Source, upTo} from './sources.js'

/** An item of a list, under an id that azurerm makes up, or that takes no PUT. */
export function listItem(property: string, name: Source = firstOf(attribute('name'), ID_NAME)): FoldedValue {
  return {property, values: name}
}

/** A link to another resource, whose id is in the argument, and often in the instance's id too. */
export function link(property: string, argument: string): FoldedValue {
  return {property, values: firstOf(attribute(argument), idPart(1))}
}

export function setting(property: string, ...argumentPaths: string[]): FoldedValue {
  return {property, values: allOf(...argumentPaths.map(attribute))}
}

const KEY_URL = allOf(...['key_vault_key_id', 'key_vault_key_ids', 'managed_hsm_key_id'].map(attribute))
const KEY_NAME = firstOf(
  attribute('key_name'),
  mapped(firstOf(KEY_URL, attribute('customer_managed_key_id')), (url) => /\/keys\/([^/]+)/.exec(url)?.[1]),
)

/** Most services store a key as a vault, a name and a version. */
export function customerKey(property: string): FoldedValue {
  return {property, values: KEY_NAME}
}

/** The rule of a fold whose id starts with its owner's. `segment` ends the owner's ARM type. */
export function foldedInto(segment: string, value: FoldedValue): FoldRule {
  return fold(upTo(segment), value)
}
