import type {Module} from '../../config/module-tree.js'
import type {Block, Expression} from '../../hcl/syntax.js'
import {asTraversal, expressionsIn, mapChildren, stepName, traversalsIn} from '../../hcl/walk.js'
import {nameReadBy} from '../analysis/reads.js'
import {addressOfBlock, argumentOf, mapValues, newArgument, newBlock, withComment} from '../draft/block.js'
import {mapReplacements, moduleAfter} from '../draft/draft.js'
import {isReadAfterEdit} from '../draft/lookups.js'
import type {Pass} from '../run.js'
import {freshName, mentions, reference, withSteps} from '../term/build.js'

const WHY = '# Through a local, an edit of this resource does not put the lookup off until the apply.'

export const promptLookups: Pass = (draft) => {
  if (!draft.replacements.some(({blocks}) => blocks.some(({type}) => type === 'data'))) return draft
  const prompted = prompter(moduleAfter(draft))
  return mapReplacements(draft, (replacement) => ({
    ...replacement,
    blocks: replacement.blocks.flatMap((block) =>
      block.type === 'data' && !isReadAfterEdit(block) ? prompted(block) : block,
    ),
  }))
}

/**
 * Terraform reads a data source only during the apply if it names a resource that has a change pending, and all that it
 * feeds is then planned as an update. So a lookup takes ids through locals. It still waits for a resource that is being
 * made or replaced, since that has no id yet. Gives the lookup, after the locals that it needs.
 */
export function prompter({resources, locals}: Module): (lookup: Block) => Block[] {
  const taken = new Set(locals.keys())
  const names = new Map<string, string>()
  const managedIn = (node: Expression): Block | undefined => {
    const traversal = asTraversal(node)
    const resource = traversal && resources.get(nameReadBy(traversal))
    return resource?.mode === 'managed' ? resource.block : undefined
  }
  const lastName = (node: Expression): string | undefined => stepName(asTraversal(node)?.steps.at(-1))
  const withPlainType = (value: Expression, name: string): Expression =>
    (name === 'type' && lastName(value) === 'type' && argumentOf(managedIn(value), 'type')) || value

  return (given) => {
    const lookup = mapValues(given, withPlainType)
    const asked = {...lookup, attributes: lookup.attributes.filter(({name}) => !/^(count|for_each)$/.test(name))}
    const named = expressionsIn(asked)
      .flatMap(traversalsIn)
      .filter(({expression}) => managedIn(expression))
    // A name is known before its resource exists, so only a direct reference makes the lookup wait for that.
    const mustWait = named.some(({expression}) => !/(^|_)id$/.test(lastName(expression) ?? ''))
    const mayBeAbsent = argumentOf(lookup, 'ignore_not_found') !== undefined
    if (argumentOf(lookup, 'depends_on') || (mustWait && !mayBeAbsent)) return [given]

    const declared = new Map<string, Expression>()
    const local = (key: string, wanted: string, value: Expression): Expression => {
      const name = names.get(key) ?? freshName(wanted, (one) => taken.has(one))
      if (!names.has(key)) declared.set(name, value)
      names.set(key, name)
      taken.add(name)
      return reference('local', name)
    }
    const redirected = (node: Expression): Expression => {
      const resource = managedIn(node)
      const {steps = []} = asTraversal(node) ?? {}
      if (!resource) return mapChildren(node, redirected)
      const address = addressOfBlock(resource)
      const label = resource.labels[1] ?? ''
      const rest = steps.slice(1).map((step) => (step.kind === 'index' ? {...step, key: redirected(step.key)} : step))
      const [sole] = rest
      return rest.length === 1 && sole?.kind === 'attribute' && !mentions(node, 'count', 'each')
        ? local(`${address}.${sole.name}`, `${label}_${sole.name}`, node)
        : withSteps(local(address, label === 'this' ? 'instances' : label, reference(...resource.labels)), rest)
    }
    const block = mapValues(lookup, redirected)
    const held = [...declared].map(([name, value]) => newArgument(name, value))
    return held.length === 0 ? [block] : [withComment(newBlock(['locals'], held), WHY), block]
  }
}
