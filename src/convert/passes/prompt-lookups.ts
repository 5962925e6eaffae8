import type {Block, Expression} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'
import {argumentOf, mapValues, newArgument, newBlock, withComment} from '../draft/block.js'
import {mapReplacements, moduleAfter} from '../draft/draft.js'
import type {Pass} from '../run.js'
import {freshName, mentions, reference} from '../term/build.js'

const WHY = '# Through a local, an edit of this resource does not put the lookup off until the apply.'

/**
 * Terraform reads a data source only during the apply if it names a resource that has a change pending, and all that it
 * feeds is then planned as an update. A lookup of what need not exist has nothing to wait for, so it names none itself.
 */
export const promptLookups: Pass = (draft) => {
  const isPrompt = (block: Block): boolean =>
    block.type === 'data' && argumentOf(block, 'ignore_not_found') !== undefined
  if (!draft.replacements.some(({blocks}) => blocks.some(isPrompt))) return draft
  const {resources, locals} = moduleAfter(draft)
  const taken = new Set(locals.keys())

  function throughLocals(lookup: Block): Block[] {
    const held: [name: string, value: Expression][] = []
    const local = (role: string, value: Expression): Expression => {
      const name = freshName(`${lookup.labels[1]}_${role}`, (one) => taken.has(one))
      taken.add(name)
      held.push([name, value])
      return reference('local', name)
    }
    const redirected = (node: Expression): Expression =>
      node.kind === 'attribute' && node.target.kind === 'variable' && resources.has(`${node.target.name}.${node.name}`)
        ? local(node.name, node)
        : mapChildren(node, redirected)
    const types = [...resources.values()].filter(({mode}) => mode === 'managed').map(({type}) => type)
    const block = mapValues(lookup, (value, name) => {
      if (!mentions(value, ...types)) return value
      return mentions(value, 'count', 'each') ? redirected(value) : local(name, value)
    })
    const declared = held.map(([name, value]) => newArgument(name, value))
    return held.length === 0 ? [lookup] : [withComment(newBlock(['locals'], declared), WHY), block]
  }

  return mapReplacements(draft, (replacement) => ({
    ...replacement,
    blocks: replacement.blocks.flatMap((block) => (isPrompt(block) ? throughLocals(block) : block)),
  }))
}
