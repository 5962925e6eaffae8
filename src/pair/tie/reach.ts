import {blockIdOf, type Module} from '../../config/module-tree.js'
import type {Expression} from '../../hcl/syntax.js'
import {expressionsIn, stepName, traversalsIn} from '../../hcl/walk.js'
import type {ResourceAddress} from '../../model/address.js'

/** The block of the root that holds an instance, as a reference names it. */
export function rootBlockOf(address: ResourceAddress): string {
  return address.module[0] ? `module.${address.module[0].name}` : blockIdOf(address)
}

/** The resource blocks and module calls of the root that an expression there waits for, at any remove. */
export function managedBehind(root: Module, expression: Expression): Set<string> {
  const namesIn = (from: Expression): string[] =>
    traversalsIn(from).map(({root: first, steps}) =>
      [first, ...steps.slice(0, first === 'data' ? 2 : 1).map(stepName)].join('.'),
    )
  const found = new Set<string>()
  const names = new Set(namesIn(expression))
  for (const name of names) {
    const local = name.startsWith('local.') ? root.locals.get(name.slice('local.'.length)) : undefined
    const declared = name.startsWith('module.')
      ? root.calls.get(name.slice('module.'.length))
      : root.resources.get(name)
    if (declared && !name.startsWith('data.')) found.add(name)
    const inBlock = declared ? expressionsIn(declared.block) : []
    const read = local ? [local.attribute.value] : inBlock
    for (const next of read.flatMap(namesIn)) names.add(next)
  }
  return found
}
