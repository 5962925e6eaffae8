import {isFold} from '../../catalog/entry.js'
import type {Block, Expression} from '../../hcl/syntax.js'
import {isLiteral, NULL, TRUE} from '../term/build.js'
import {Facts} from '../term/facts.js'
import {substitute} from '../term/substitute.js'
import {azapiBlock, ownInstance, referenceToBlock} from './azapi-block.js'
import type {Conversion} from './conversion.js'
import type {Labels} from './labels.js'
import {instanceOf, narrowed} from './repetition.js'

export interface Lookup {
  /** Undefined where no instance can need it. */
  readonly block?: Block
  /** The instance that serves the current instance of the resource. */
  readonly instance: Expression
}

/** Undefined if the entry has no lookup of that name. */
export function lookupOf(conversion: Conversion, name: string, labels: Labels): Lookup | undefined {
  const {candidate, target} = conversion
  const lookup = isFold(candidate.entry) ? undefined : candidate.entry.lookups?.[name]
  if (!lookup || !target) return undefined

  const specializer = conversion.specializer.with({self: () => ownInstance(target, conversion.repetition)})
  const condition = lookup.when === undefined ? TRUE : specializer.aside(lookup.when)
  if (isLiteral(condition, false)) return {instance: NULL}
  const {repetition, key, bindings} = narrowed(conversion.repetition, condition)
  const given = substitute(specializer.aside(lookup.arguments, Facts.NONE.assuming(condition)), bindings)
  const label = labels.ofCompanion('data', lookup.source, name, candidate.resource, target.label)
  const blockName = {mode: 'data' as const, type: lookup.source, label}
  const content = {repetition, arguments: given.kind === 'object' ? given.items : [], ignoreChanges: []}
  return {
    block: azapiBlock(blockName, content, candidate.resource),
    instance: instanceOf(referenceToBlock(blockName), key),
  }
}
