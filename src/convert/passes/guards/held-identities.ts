import type {Module} from '../../../config/module-tree.js'
import {type Block, type Expression, stringArgument} from '../../../hcl/syntax.js'
import {asTraversal, expressionsIn, mapChildren, stepName, traversalsIn} from '../../../hcl/walk.js'
import {localReadBy, nameReadBy, namesReadBy, readsOf} from '../../analysis/reads.js'
import {
  addressOfBlock,
  argumentOf,
  mapValues,
  newArgument,
  newBlock,
  withComment,
  withLifecycleEntries,
} from '../../draft/block.js'
import {blocksIn, mapBlocks, moduleAfter, type ModuleDraft} from '../../draft/draft.js'
import {instanceOf, ownKey, repetitionArguments, repetitionOf} from '../../draft/repetition.js'
import {attribute, NULL, reference, variable, withSteps} from '../../term/build.js'

const WHY = "# Keeps the identity's ids known while a depends_on around this module puts its data sources off."
const IDENTITIES = /^Microsoft\.ManagedIdentity\/userAssignedIdentities@/i

/**
 * A `depends_on` on a module's call makes what its lookups give unknown, and an unknown principal replaces a role
 * assignment. An identity's ids never change, so a `terraform_data` can hold them for as long as it exists.
 */
export function holdIdentities(draft: ModuleDraft): ModuleDraft {
  const isCandidate = (block: Block): boolean =>
    block.type === 'data' && IDENTITIES.test(stringArgument(block, 'type') ?? '')
  if (!blocksIn(draft).some(isCandidate)) return draft
  const module = moduleAfter(draft)
  const holders = new Map(
    blocksIn(draft)
      .filter(isCandidate)
      .flatMap((lookup) => {
        const holder = isReadOnlyForOutput(lookup, draft) && holderFor(lookup, module)
        return holder ? [[addressOfBlock(lookup), holder] as const] : []
      }),
  )
  const redirected = (given: Expression): Expression => {
    const node = mapChildren(given, redirected)
    const read = asTraversal(node)
    const holder = read && stepName(read.steps.at(-1)) === 'output' && holders.get(nameReadBy(read))
    if (holder) return attribute(withSteps(reference(...holder.labels), read.steps.slice(2, -1)), 'input')
    return node
  }
  const held = mapBlocks(draft, (block) => holders.get(addressOfBlock(block)) ?? mapValues(block, redirected))
  const freed = [...holders.keys()].flatMap((address) => localsReadBy(module.resources.get(address)?.block))
  return {...withoutUnread(held, freed), guarded: [...held.guarded, ...[...holders.values()].map(identityOf)]}
}

const identityOf = (holder: Block): string => traversalsIn(argumentOf(holder, 'input') ?? NULL).map(nameReadBy)[0] ?? ''

const localsReadBy = (block: Block | undefined): string[] =>
  (block ? expressionsIn(block) : [])
    .flatMap(traversalsIn)
    .flatMap((read) => (read.root === 'local' ? nameReadBy(read) : []))

function isReadOnlyForOutput(lookup: Block, draft: ModuleDraft): boolean {
  return blocksIn(draft)
    .flatMap(readsOf)
    .filter((read) => nameReadBy(read) === addressOfBlock(lookup))
    .every(({steps}) => steps.every(({kind}) => kind !== 'splat') && steps.some((step) => stepName(step) === 'output'))
}

/** Undefined unless the lookup is the plain one of an identity in this module. */
function holderFor(lookup: Block, module: Module): Block | undefined {
  const {resources} = module
  const label = lookup.labels[1] ?? ''
  const through = asTraversal(argumentOf(lookup, 'resource_id') ?? NULL)
  const definition = through && localReadBy(through, module)
  const source = definition && asTraversal(definition)
  const identity = source && resources.get(nameReadBy(source))
  const isPlain = (block: Block): boolean => !argumentOf(block, 'response_export_values')
  if (identity?.type !== 'azapi_resource' || identity.mode !== 'managed' || resources.has(`terraform_data.${label}`)) {
    return undefined
  }
  if (!isPlain(lookup) || !isPlain(identity.block)) return undefined

  const repetition = repetitionOf(identity.block)
  const own = instanceOf(reference(identity.type, identity.name), ownKey(repetition))
  const holder = newBlock(
    ['resource', 'terraform_data', label],
    [
      ...repetitionArguments(repetition),
      newArgument('input', attribute(own, 'output')),
      newArgument('triggers_replace', attribute(own, 'id')),
    ],
  )
  return withComment(withLifecycleEntries(holder, 'ignore_changes', [variable('input')]), WHY)
}

function withoutUnread(draft: ModuleDraft, names: readonly string[]): ModuleDraft {
  const read = namesReadBy(blocksIn(draft))
  const isSpent = (name: string): boolean => names.includes(`local.${name}`) && !read.has(`local.${name}`)
  return mapBlocks(draft, (block) => {
    if (block.type !== 'locals' || !block.attributes.some(({name}) => isSpent(name))) return block
    const attributes = block.attributes.filter(({name}) => !isSpent(name))
    return attributes.length > 0 ? {...block, attributes} : []
  })
}
