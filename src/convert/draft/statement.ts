import type {Block} from '../../hcl/syntax.js'
import type {ResourceAddress} from '../../model/address.js'
import type {Move, Removal} from '../../model/statements.js'
import {type Replacement, resourceOf} from './draft.js'

/** The `moved` or `removed` block that carries a converted block's state over. */
export function statementFor(replacement: Replacement): Move | Removal {
  const address = (type: string, name: string): ResourceAddress => ({module: [], mode: 'managed', type, name})
  const from = address(resourceOf(replacement).type, resourceOf(replacement).name)
  const own = replacement.conversion.target
  if (own && replacement.isMoved) return {from, to: address(own.type, own.label)}
  const names = (own ? [own] : replacement.owners).map(({type, label}) => `${type}.${label}`).join(' and ')
  const places = [names, ...replacement.calls.map((name) => `a resource in module.${name}`)].filter(Boolean)
  if (!own) return {from, why: `Now a property of ${places.join(' and ') || 'a resource outside this module'}.`}
  return {from, why: own.type === 'azapi_resource' ? `${importedAs(names)} from the root.` : `Now set by ${names}.`}
}

const importedAs = (address: string): string => `Imported as ${address},`

/** A `removed` block has no `to`, so only its comment tells a later run which block took over. */
export function isImportedAs({comments}: Block, address: string): boolean {
  return comments.above.some((line) => line.includes(importedAs(address)))
}
