import {areFacts, type Facts, NEVER_RETURNED} from '../../catalog/arm/fact.js'
import {labelledFactsOf} from '../../catalog/arm/index.js'
import {type Block, stringArgument} from '../../hcl/syntax.js'
import {splitVersionedType} from '../../model/arm-id.js'
import {argumentOf} from '../draft/block.js'
import {bodyValueAt} from '../passes/guards/body-value.js'
import {isEmpty} from '../term/build.js'

/** The paths that a block's body sets and Azure does not give back, so that the first plan sends them again. */
export function neverReturnedIn(block: Block): string[][] {
  const body = argumentOf(block, 'body')
  if (!body) return []
  return pathsIn(labelledFactsOf(splitVersionedType(stringArgument(block, 'type') ?? '').type)).filter((path) => {
    const found = bodyValueAt(body, path)
    return found !== undefined && !isEmpty(found.value)
  })
}

function pathsIn(facts: Facts): string[][] {
  return Object.entries(facts).flatMap(([name, fact]) => {
    if (fact === NEVER_RETURNED) return [[name]]
    return areFacts(fact) ? pathsIn(fact).map((path) => [name, ...path]) : []
  })
}
