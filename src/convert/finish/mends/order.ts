import {blockIdOf} from '../../../config/module-tree.js'
import type {Hazard} from '../../../model/hazard.js'
import {addressOfBlock} from '../../draft/block.js'
import {mapBlocks, moduleAfter} from '../../draft/draft.js'
import {staleChildArrays, withReread} from '../../passes/order/children.js'
import {deletedWhileAttached, mayReorder, withDetachFirst} from '../../passes/order/detach.js'
import {withRequirements} from '../../passes/requirements.js'
import type {Mend} from './mend.js'
import {convertedBlocks} from './origins.js'

/** `ignore_body_changes` is a write-only argument. */
const TERRAFORM = '1.11'

/** Has a parent read its children again before each write. */
export const mendChildren: Mend = (drafts, before) => {
  const estate = before.with(drafts.map(moduleAfter))
  const hazards: Hazard[] = []
  const mended = drafts.map((draft) => {
    const module = estate.moduleAt(draft.module.dir)
    const converted = convertedBlocks(module)
    const found = hazards.length
    const result = mapBlocks(draft, (block) => {
      const resource = module.resources.get(addressOfBlock(block))
      const paths = resource && converted.has(resource) ? staleChildArrays(block, resource, estate) : []
      for (const path of paths) {
        const message = `An apply that edits it and deletes one of its ${path.split('.').at(-1)} brings that one back, unmanaged.`
        hazards.push({dir: module.dir, block: addressOfBlock(block), path: `body.${path}`, message})
      }
      return withReread(block, paths)
    })
    return hazards.length > found ? withRequirements(result, TERRAFORM) : draft
  })
  return {drafts: mended, hazards}
}

/** Has what an association attached be detached before it is deleted. */
export const mendDetaching: Mend = (drafts, before) => {
  const estate = before.with(drafts.map(moduleAfter))
  const modules = drafts.map(({module}) => estate.moduleAt(module.dir))
  const attached = modules
    .flatMap((module) =>
      [...convertedBlocks(module).keys()].flatMap(({block}) => deletedWhileAttached(block, module, estate)),
    )
    .filter((one) => mayReorder(one) && modules.includes(one.module))
  const held = [...new Map(attached.map((one) => [one.resource, one])).values()]
  const message = 'Terraform would delete it before the write that detaches it, which Azure refuses.'
  return {
    drafts: held.length > 0 ? withDetachFirst(drafts, held) : drafts,
    hazards: held.map(({module, resource}) => ({
      dir: module.dir,
      block: blockIdOf(resource),
      path: 'lifecycle',
      message,
    })),
  }
}
