import type {Module} from '../../../config/module-tree.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {asTraversal} from '../../../hcl/walk.js'
import {nameReadBy} from '../../analysis/reads.js'
import {addressOfBlock, argumentOf} from '../../draft/block.js'
import {ownKey, repetitionOf, switchOf} from '../../draft/repetition.js'
import {call, literal, NULL, sameText, TRUE} from '../../term/build.js'
import {binary} from '../../term/fold-constants.js'

/** The `azapi_update_resource` blocks that go with a resource. */
export function builtInChildren(parent: Block, {resources}: Module): Block[] {
  const isOwn = (child: Block): boolean => {
    const read = asTraversal(argumentOf(child, 'parent_id') ?? NULL)
    return read !== undefined && nameReadBy(read) === addressOfBlock(parent)
  }
  return [...resources.values()].flatMap(({type, block}) =>
    type === 'azapi_update_resource' && isOwn(block) ? block : [],
  )
}

/** Whether the parent's current instance has the built-in child of this role. Undefined if the code has no such block. */
export function hasChild(parent: Block, role: string, module: Module): Expression | undefined {
  const label = new RegExp(String.raw`(^|_)${role}(_\d+)?$`)
  const child = builtInChildren(parent, module).find(({labels}) => label.test(labels[1] ?? ''))
  if (!child) return undefined
  const all = repetitionOf(parent)
  const some = repetitionOf(child)
  if (!some.expression || sameText(some.expression, all.expression ?? NULL)) return TRUE
  const key = ownKey(all)
  if (some.kind === 'count') return switchOf(some) ?? binary('>', some.expression, literal(0))
  return key && call('contains', call('keys', some.expression), all.kind === 'count' ? call('tostring', key) : key)
}
