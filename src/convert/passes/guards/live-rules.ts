// A rule with `unlessLive` compares the code's value with Azure's. The resource's lookup exports that under the rule's name.
import type {ReplacementRules} from '../../../catalog/replacement.js'
import type {Expression} from '../../../hcl/syntax.js'
import {traversalsIn} from '../../../hcl/walk.js'
import type {BlockContent} from '../../draft/azapi-block.js'
import {argumentOf} from '../../draft/block.js'
import {instanceOf, ownKey, repetitionOf} from '../../draft/repetition.js'
import {CURRENT, currentLabel} from '../../mapping/current-values.js'
import {attribute, call, constantOf, memberOf, NULL, reference} from '../../term/build.js'
import {bodyValueAt} from './body-value.js'
import type {GuardedBlock} from './steady-value.js'

/** For the rules whose value an input can change, and which the code does not ignore. */
export function guardQueries(
  {replacedWhen = {}}: ReplacementRules,
  {arguments: items, ignoreChanges}: Omit<BlockContent, 'repetition'>,
): [name: string, query: string][] {
  const body = items.find(({key}) => constantOf(key) === 'body')?.value ?? NULL
  return Object.entries(replacedWhen).flatMap(([name, {of, unlessLive}]) => {
    if (!unlessLive || ignoreChanges.some((path) => `body.${of}.`.startsWith(`${path}.`))) return []
    const value = givingValue(body, of.replace(/\.\*.*/, '').split('.'))
    return traversalsIn(value).some(({root}) => root !== CURRENT) ? [[name, unlessLive]] : []
  })
}

/** The value at a path, or the loop over a block that gives the object around it. */
function givingValue(body: Expression, path: readonly string[]): Expression {
  const around = bodyValueAt(body, path.slice(0, -1))?.value
  const isLoop = around?.kind === 'call' && around.name === 'one'
  return bodyValueAt(body, path)?.value ?? (isLoop ? around : NULL)
}

/** Undefined if the block has no lookup that exports it. */
export function liveAnswer(name: string, {block, module}: GuardedBlock): Expression | undefined {
  const label = currentLabel(block.labels[1] ?? '')
  const lookup = module.resources.get(`data.azapi_resource.${label}`)?.block
  if (!memberOf(argumentOf(lookup, 'response_export_values') ?? NULL, name)) return undefined
  const instance = instanceOf(reference('data', 'azapi_resource', label), ownKey(repetitionOf(block)))
  return call('try', attribute(attribute(instance, 'output'), name), NULL)
}
