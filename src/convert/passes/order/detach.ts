import {dirname} from 'node:path'

import {entryOf, foldTypesOf, typesBecoming} from '../../../catalog/entries.js'
import {isFold} from '../../../catalog/entry.js'
import {lifecycleArgument} from '../../../config/meta-arguments.js'
import {blockIdOf, isRewritable, type Module, type ResourceDeclaration} from '../../../config/module-tree.js'
import type {Block} from '../../../hcl/syntax.js'
import {armTypeOf, armTypeOfAzurerm, type PlacedResource} from '../../analysis/arm-types.js'
import type {Estate} from '../../analysis/estate.js'
import {addressOfBlock, argumentOf, newArgument, withComment, withNested} from '../../draft/block.js'
import {mapBlocks, moduleAfter, type ModuleDraft, resourceOf} from '../../draft/draft.js'
import type {Objection} from '../../stays.js'
import {FALSE, isLiteral, TRUE} from '../../term/build.js'
import {bodyValueAt} from '../guards/body-value.js'

// Terraform destroyed an association before what it attached. Once it is folded, the detaching is an update of its
// owner, which Terraform puts after that deletion unless the deleted resource has `create_before_destroy`.

const WHY = '# Azure refuses to delete it while it is attached, so the write that detaches it must come first.'

/** Where a body of this ARM type holds the id of something that Azure then refuses to delete. */
function holdsOf(armType: string): {path: string[]; type: string}[] {
  return typesBecoming(armType)
    .flatMap(foldTypesOf)
    .flatMap((type) => {
      const entry = entryOf(type)
      if (!entry || !isFold(entry) || !entry.holds) return []
      return [{path: ['properties', ...entry.value.property.split('.')], type: `azurerm_${entry.holds}`}]
    })
}

/** The resources that an azapi block's body attaches, and that Terraform would delete before it detaches them. */
export function deletedWhileAttached(owner: Block, module: Module, estate: Estate): PlacedResource[] {
  const body = owner.labels[0] === 'azapi_resource' ? argumentOf(owner, 'body') : undefined
  if (!body) return []
  const held = holdsOf(armTypeOf(owner) ?? '').flatMap(({path, type}) => {
    const isOfType = ({type: own, block}: ResourceDeclaration): boolean =>
      own === type || (own === 'azapi_resource' && armTypeOf(block) === (armTypeOfAzurerm(type) ?? ''))
    return estate
      .originsOf(module, owner, bodyValueAt(body, path)?.value ?? body)
      .flatMap(({resource}) => (resource.mode === 'managed' && isOfType(resource) ? [resource] : []))
  })
  return [...new Set(held)]
    .filter(({block}) => !isLiteral(lifecycleArgument(block, 'create_before_destroy') ?? FALSE, true))
    .map((resource) => ({resource, module: estate.moduleAt(dirname(resource.file.path))}))
}

/** A block that says `create_before_destroy = false` is left to say so. */
export function mayReorder({resource, module}: PlacedResource): boolean {
  return !module.downloaded && isRewritable(resource) && !lifecycleArgument(resource.block, 'create_before_destroy')
}

export function withDetachFirst(drafts: readonly ModuleDraft[], held: readonly PlacedResource[]): ModuleDraft[] {
  const rule = withComment(newArgument('create_before_destroy', TRUE), WHY)
  return drafts.map((draft) => {
    const own = new Set(
      held.flatMap(({module, resource}) => (module.dir === draft.module.dir ? blockIdOf(resource) : [])),
    )
    return mapBlocks(draft, (block) =>
      block.type === 'resource' && own.has(addressOfBlock(block))
        ? withNested(block, 'lifecycle', (lifecycle) => ({...lifecycle, attributes: [...lifecycle.attributes, rule]}))
        : block,
    )
  })
}

/** Reorders what the folded associations attach, in any module. An owner for which that cannot be done is objected to. */
export function detachFirst(drafts: ModuleDraft[], before: Estate): {drafts: ModuleDraft[]; objections: Objection[]} {
  const owners = drafts.flatMap(({module, replacements}) =>
    replacements.flatMap((replacement) => {
      const [own] = replacement.blocks
      const holds = replacement.conversion.attachments.some(({fold}) => fold.entry.holds)
      return own && holds ? [{own, dir: module.dir, resource: resourceOf(replacement)}] : []
    }),
  )
  if (owners.length === 0) return {drafts, objections: []}
  const estate = before.with(drafts.map(moduleAfter))
  const links = owners.flatMap(({own, dir, resource}) =>
    deletedWhileAttached(own, estate.moduleAt(dir), estate).map((held) => ({held, owner: resource})),
  )
  const objections = links.flatMap(({held, owner}): Objection[] => {
    const reason =
      `An association attaches ${estate.addressIn(held.module, blockIdOf(held.resource))} to it. On azapi that would be ` +
      'deleted before it is detached, unless it has create_before_destroy, which azshift cannot give it.'
    return mayReorder(held) ? [] : [{code: 'association', reason, resource: owner}]
  })
  return {drafts: withDetachFirst(drafts, links.map(({held}) => held).filter(mayReorder)), objections}
}
