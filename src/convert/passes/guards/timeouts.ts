import type {Timeouts} from '../../../catalog/entry.js'
import {textOf} from '../../../config/declarations.js'
import {type Block, blocksOf, type Expression} from '../../../hcl/syntax.js'
import {argumentOf, newArgument, newBlock, withArgument, withNewNested} from '../../draft/block.js'
import {blockName} from '../../mapping/arguments.js'
import {call, literal, mentions, NULL, tuple, unwrapped, variable} from '../../term/build.js'
import {conditional} from '../../term/fold-constants.js'
import {iteration, substitute} from '../../term/substitute.js'

export const timeoutsOf = (block: Block): Block | undefined =>
  block.blocks.find((nested) => blockName(nested) === 'timeouts')

/** Gives each operation its default wherever the code has no timeout for it, or a null. The same block if it has all. */
export function withTimeouts(block: Block, defaults: Timeouts, given = timeoutsOf(block)): Block {
  const fallbacks = new Map(Object.entries(defaults).map(([name, minutes]) => [name, literal(`${minutes}m`)]))
  if (fallbacks.size === 0) return block
  const plain = given?.type === 'dynamic' ? asStatic(given, fallbacks) : (given ?? newBlock(['timeouts']))
  const timeouts = [...fallbacks].reduce((nested, [name, fallback]) => {
    const value = argumentOf(nested, name)
    return value && isNeverNull(value) ? nested : withArgument(nested, name, orElse(value ?? NULL, fallback))
  }, plain)

  const old = timeoutsOf(block)
  if (timeouts === old) return block
  if (old) return {...block, blocks: block.blocks.map((nested) => (nested === old ? timeouts : nested))}
  return withNewNested(block, timeouts)
}

function isNeverNull(value: Expression): boolean {
  const node = unwrapped(value)
  if (node.kind === 'conditional') return isNeverNull(node.then) && isNeverNull(node.otherwise)
  if (node.kind === 'template') return node.parts.length > 1
  return node.kind === 'literal' ? node.value !== null : node.kind === 'call' && node.name === 'coalesce'
}

function orElse(value: Expression, fallback: Expression | undefined): Expression {
  if (!fallback || isNeverNull(value)) return value
  const node = unwrapped(value)
  return node.kind === 'literal' ? fallback : call('coalesce', node, fallback)
}

/** A `dynamic` block may give none, and the defaults must then still hold. */
function asStatic(dynamic: Block, fallbacks: ReadonlyMap<string, Expression>): Block {
  const iterator = textOf(argumentOf(dynamic, 'iterator') ?? variable('timeouts'))
  const within = (collection: Expression, value: Expression, fallback: Expression | undefined): Expression => {
    const node = unwrapped(collection)
    const at = (key: Expression, item: Expression) => substitute(value, new Map([[iterator, iteration(key, item)]]))
    if (node.kind === 'tuple') return orElse(node.items[0] ? at(literal(0), node.items[0]) : NULL, fallback)
    if (node.kind === 'conditional') {
      return conditional(node.condition, within(node.then, value, fallback), within(node.otherwise, value, fallback))
    }
    const keyName = `${iterator}_key`
    const each = at(variable(keyName), variable(iterator))
    const names = {keyName: mentions(each, keyName) ? keyName : undefined, valueName: iterator}
    return orElse(call('one', {kind: 'for', ...names, collection: node, value: each}), fallback)
  }
  const collection = argumentOf(dynamic, 'for_each') ?? tuple([])
  const attributes = blocksOf(dynamic, 'content')
    .flatMap((content) => content.attributes)
    .map(({name, value, comments}) => newArgument(name, within(collection, value, fallbacks.get(name)), comments))
  return {...newBlock(['timeouts'], attributes), comments: dynamic.comments}
}
