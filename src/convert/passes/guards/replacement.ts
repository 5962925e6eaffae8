import type {ResourceEntry} from '../../../catalog/entry.js'
import {ignoredPaths} from '../../../config/meta-arguments.js'
import type {Module} from '../../../config/module-tree.js'
import {printExpression} from '../../../hcl/print.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {asTraversal, childrenOf, mapChildren, traversalsIn} from '../../../hcl/walk.js'
import {overlaps} from '../../../model/json/json-path.js'
import type {Estate} from '../../analysis/estate.js'
import {nameReadBy} from '../../analysis/reads.js'
import type {Origin} from '../../analysis/trace.js'
import {
  addressOfBlock,
  argumentOf,
  newArgument,
  newBlock,
  withArgument,
  withComment,
  withLifecycleEntries,
} from '../../draft/block.js'
import {instanceOf, ownKey, repetitionOf} from '../../draft/repetition.js'
import {attribute, memberOf, NULL, object, reference} from '../../term/build.js'
import {iteration, substitute} from '../../term/substitute.js'
import {bodyValueAt, withBodyValue} from './body-value.js'

export interface Guarded {
  /** The resource, then its guard if it has gained one. */
  readonly blocks: readonly Block[]
  /** The paths that could not be guarded. */
  readonly unguarded: readonly string[]
}

/** Moves a resource's fixed properties into a `terraform_data`, whose change replaces the resource. */
export function withReplacementGuard(
  block: Block,
  {replacedBy = []}: ResourceEntry,
  module: Module,
  estate: Estate,
): Guarded {
  const label = `${block.labels[1]}_replacement`
  const hasOwnTriggers = block.attributes.some(({name}) => name.startsWith('replace_triggers_'))
  if (hasOwnTriggers || module.resources.has(`terraform_data.${label}`)) return {blocks: [block], unguarded: []}

  const repetition = repetitionOf(block, new Map())
  const guard = instanceOf(reference('terraform_data', label), ownKey(repetition))
  const inputs = new Map<string, Expression>()
  const unguarded: string[] = []
  let body = argumentOf(block, 'body') ?? NULL
  for (const path of notIgnored(replacedBy, block)) {
    const written = bodyValueAt(body, path.split('.'))
    if (!written) continue
    const value = withRoleNames(written.value, module)
    if (estate.originsOf(module, block, value).some(mayTurnUnknown)) {
      unguarded.push(path)
      continue
    }
    const key = path.replace(/^properties\./, '').replaceAll('.', '_')
    inputs.set(key, value)
    // The body reads the value back, so that an edit cannot reach one and miss the other.
    if (value === written.value && written.isPlain) {
      body = withBodyValue(body, path.split('.'), value, attribute(attribute(guard, 'input'), key))
    }
  }
  if (inputs.size === 0) return {blocks: [block], unguarded}

  const meta = repetition.expression ? [newArgument(repetition.kind, repetition.expression)] : []
  const holder = newBlock(['resource', 'terraform_data', label], [...meta, newArgument('input', object(inputs))])
  const blocks = [
    withLifecycleEntries(withArgument(block, 'body', body), 'replace_triggered_by', [guard]),
    withComment(holder, `# Azure cannot change these in place, so a change replaces ${addressOfBlock(block)}.`),
  ]
  return {blocks, unguarded}
}

function notIgnored(paths: readonly string[], block: Block): string[] {
  const ignored = ignoredPaths(block)
  return paths.filter((path) => !ignored.some((entry) => overlaps(entry, ['body', ...path.split('.')])))
}

/** A role's id comes from a lookup that an edit can defer, so the guard holds what the lookup asks for. */
function withRoleNames(value: Expression, module: Module): Expression {
  const traversal = asTraversal(value)
  const lookup = traversal?.root === 'data' ? module.resources.get(nameReadBy(traversal)) : undefined
  const query = lookup?.type === 'azapi_resource_list' ? argumentOf(lookup.block, 'query_parameters') : undefined
  const [filter] = childrenOf((query && memberOf(query, '$filter')) ?? NULL)
  if (!filter) return mapChildren(value, (child) => withRoleNames(child, module))
  const instance = traversal?.steps[2]
  if (instance?.kind !== 'index' || /^(0|count\.index|each\.key)$/.test(printExpression(instance.key))) return filter
  // The lookup has one instance for each role.
  const readsValue = traversalsIn(filter).some((read) => ['count.index', 'each.value'].includes(nameReadBy(read)))
  return readsValue ? value : substitute(filter, new Map([['each', iteration(instance.key, instance.key)]]))
}

/** An unknown input is a change of the guard, so it would replace the resource on an unrelated edit. */
function mayTurnUnknown({resource, attribute: name}: Origin): boolean {
  return (
    resource.mode === 'data' || (resource.type.startsWith('azapi_') && (name === undefined || name.endsWith('output')))
  )
}
