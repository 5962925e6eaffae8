import type {Module, ResourceDeclaration} from '../../../config/module-tree.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {asTraversal, childrenOf, expressionsIn, mapChildren, stepName, type Traversal} from '../../../hcl/walk.js'
import {mayBePutOff, moduleOf} from '../../analysis/deferral.js'
import type {Estate} from '../../analysis/estate.js'
import {localReadBy, nameReadBy} from '../../analysis/reads.js'
import type {Origin} from '../../analysis/trace.js'
import {argumentOf} from '../../draft/block.js'
import {bindingsAt, ownKey, repetitionOf} from '../../draft/repetition.js'
import {attribute, literal, memberOf, NULL, reference, sameText, withSteps} from '../../term/build.js'
import {bindingsOf, substitute} from '../../term/substitute.js'
import {isInTry} from '../steady-bodies.js'

// An unknown input is a change of a guard. So a guard holds no value that an unrelated edit can make unknown, unless
// azurerm would have had that unknown too. In the place of what a lookup answers, it holds what the lookup asks.

const PASSES_TEXT_ON = /^(coalesce|compact|concat|lower|one|replace|tostring|try|upper)$/
const IS_TEXT = /(^id|_id|Id|ID|Group|Ur[il]|URL)$/

export interface GuardedBlock {
  readonly block: Block
  readonly module: Module
  readonly estate: Estate
}

/** A value that changes when this one does, and is known while it is not about to. Undefined if there is none. */
export function steadyValue(given: Expression, {block, module, estate}: GuardedBlock): Expression | undefined {
  const isUnsteady = (value: Expression, within = block): boolean =>
    estate.originsOf(module, within, value).some((origin) => mayTurnUnknown(origin, estate))

  const steadied = (node: Expression): Expression => {
    const read = asTraversal(node)
    if (!read) return node.kind === 'call' && !PASSES_TEXT_ON.test(node.name) ? node : mapChildren(node, steadied)
    const definition = localReadBy(read, module)
    if (definition) {
      const inlined = steadied(definition)
      return inlined === definition ? node : withSteps(inlined, read.steps.slice(1))
    }
    const source = module.resources.get(nameReadBy(read))
    // A role's id is looked up at a scope, whose replacement need not be the assignment's.
    const isAsked = source && (source.type === 'azapi_resource_list' || isUnsteady(node))
    return (isAsked && IS_TEXT.test(stepName(read.steps.at(-1)) ?? '') && questionOf(source, read, block)) || node
  }
  const value = steadied(given)
  return isUnsteady(value) ? undefined : value
}

function mayTurnUnknown({resource, attribute: name}: Origin, estate: Estate): boolean {
  if (!resource.type.startsWith('azapi_')) return false
  if (resource.mode === 'managed') {
    return name === undefined || name.endsWith('output') || (name === 'body' && isInTry(resource.block))
  }
  const asked = expressionsIn(resource.block).flatMap((one) =>
    estate.originsOf(moduleOf(resource, estate), resource.block, one),
  )
  const isPutOff = (origin: Origin): boolean =>
    origin.resource !== resource &&
    (mayTurnUnknown(origin, estate) || (origin.resource.mode === 'data' && mayBePutOff(origin.resource, estate)))
  return mayBePutOff(resource, estate) || asked.some(isPutOff)
}

function questionOf(source: ResourceDeclaration, {steps}: Traversal, reader: Block): Expression | undefined {
  const {mode, type, name, block} = source
  if (type === 'azapi_client_config') return literal(name)
  const [instance] = steps.slice(mode === 'data' ? 2 : 1)
  const key = instance?.kind === 'index' ? instance.key : undefined
  if (mode === 'managed') {
    const resource = reference(type, name)
    return attribute(key ? {kind: 'index', target: resource, key} : resource, 'id')
  }
  const member = (argument: string, of: string): Expression | undefined =>
    memberOf(argumentOf(block, argument) ?? NULL, of)
  const question =
    type === 'azapi_resource_list'
      ? (childrenOf(member('query_parameters', '$filter') ?? NULL)[0] ?? member('response_export_values', 'id'))
      : argumentOf(block, 'resource_id')
  const asking = repetitionOf(block)
  const reading = repetitionOf(reader)
  const isOwnInstance = key && asking.kind === reading.kind && sameText(key, ownKey(reading) ?? NULL)
  return question && key && !isOwnInstance ? substitute(question, bindingsOf(bindingsAt(asking, key))) : question
}
