import type {OpenBlock} from '../../config/evaluate/evaluation.js'
import {fitsRepetition, type InstanceRepetition, repetitionOf} from '../../config/evaluate/expansion.js'
import type {ModuleNode} from '../../config/module-tree.js'
import {attributeOf, type Expression} from '../../hcl/syntax.js'
import {childrenOf} from '../../hcl/walk.js'
import type {InstanceKey, ModuleStep, ResourceAddress} from '../../model/address.js'
import {keysBelow} from '../match/match.js'

/**
 * The address that an old instance would have in a block whose keys are unknown, if its own keys have the shape that
 * the block needs. Only a candidate: the matcher still has to agree.
 */
export function addressByShape(
  block: OpenBlock,
  old: ResourceAddress,
  childName?: string,
): ResourceAddress | undefined {
  const {within, node, declaration} = block
  const calls = callsDownTo(node).slice(within.length)
  const levels = [...calls.map(({block}) => repetitionOf(block)), repetitionOf(declaration.block)]
  const own = childName === undefined ? old : {...old, key: childKey(block, old.key, childName)}
  const keys = spread(keysBelow(own, within.length), levels)
  if (!keys) return undefined
  const steps = calls.map(({name}, at): ModuleStep => ({name, key: keys[at]}))
  const {mode, type, name} = declaration
  return {module: [...within, ...steps], mode, type, name, key: keys.at(-1)}
}

function callsDownTo({caller}: ModuleNode): NonNullable<ModuleNode['caller']>['call'][] {
  return caller ? [...callsDownTo(caller.node), caller.call] : []
}

/** One key for each level, in order. A `count` used as a switch may come or go with its index 0. */
function spread(
  keys: readonly InstanceKey[],
  levels: readonly InstanceRepetition[],
): (InstanceKey | undefined)[] | undefined {
  const left = [...keys]
  const placed: (InstanceKey | undefined)[] = []
  for (const level of levels) {
    if (level === 'for_each' && left[0] === 0) left.shift()
    if (level === 'single') placed.push(undefined)
    else if (fitsRepetition(left[0], level)) placed.push(left.shift())
    else if (level === 'count') placed.push(0)
    else return undefined
  }
  return left.every((key) => key === 0) ? placed : undefined
}

/** Converted code keys a split child by its name, by "<parent key>/<name>", or if it is the only one, as its parent. */
function childKey({node, declaration}: OpenBlock, parentKey: InstanceKey | undefined, name: string) {
  const forEach = attributeOf(declaration.block, 'for_each')?.value
  if (!forEach) return parentKey
  if (parentKey === undefined) return name
  const joinsKeys = (expression: Expression, depth: number): boolean => {
    if (expression.kind === 'template') {
      return expression.parts.some((part) => part.kind === 'text' && part.text === '/')
    }
    const isLocal =
      expression.kind === 'attribute' && expression.target.kind === 'variable' && expression.target.name === 'local'
    const local = isLocal && depth === 0 ? node.module.locals.get(expression.name) : undefined
    return local ? joinsKeys(local.attribute.value, 1) : childrenOf(expression).some((child) => joinsKeys(child, depth))
  }
  return joinsKeys(forEach, 0) ? `${parentKey}/${name}` : String(parentKey)
}
