import type {Block, Expression} from '../../../hcl/syntax.js'
import {mapChildren} from '../../../hcl/walk.js'
import {readsName} from '../../analysis/reads.js'
import {groupNameIn} from '../../draft/arm-id-expression.js'
import {mapValues} from '../../draft/block.js'
import {blocksIn, mapBlocks} from '../../draft/draft.js'
import type {Pass} from '../../run.js'
import {reference} from '../../term/build.js'
import {nameUnder} from '../../term/module-scope.js'
import {shared} from '../../term/shared-value.js'
import {isStyled} from './scope.js'

const SHARING = {name: 'resource_group_name', why: 'For what takes the group by its name.', from: 1}

/** TFRMFR1. Once a module takes its group's id, whatever still needs the name takes that from the id. */
export const deriveGroupName: Pass = (draft, run) => {
  const {isFixed, groupName, names} = run.interfaces.of(run.module)
  if (!isStyled(run.module, run) || isFixed || groupName === undefined || draft.replacements.length === 0) return draft
  const reads = (input: string) => (block: Block) => readsName(block, `var.${input}`)
  const isEditable = draft.others.every(
    ({file, blocks}) =>
      (file.syntax === 'native' && !/override\.\w+$/.test(file.path)) || !blocks.some(reads(groupName)),
  )
  if (!isEditable || !blocksIn(draft).some(reads(names.group))) return draft

  const name = shared(groupNameIn(reference('var', names.group)), SHARING)
  const derived = (node: Expression): Expression =>
    nameUnder('var', node) === groupName ? name : mapChildren(node, derived)
  return mapBlocks(draft, (block) =>
    block.type !== 'variable' && reads(groupName)(block) ? mapValues(block, derived) : block,
  )
}
