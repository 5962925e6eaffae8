import type {Block} from '../../hcl/syntax.js'
import {namesReadBy} from '../analysis/reads.js'
import {newVariable} from '../draft/block.js'
import {blocksIn, withAppended, withBlockEdited} from '../draft/draft.js'
import {earlierInput, INPUT_DESCRIPTIONS} from '../module/inputs.js'
import type {Pass} from '../run.js'
import {FALSE, literal, variable} from '../term/build.js'

/** Declares the inputs that the new code reads. The group's name goes if nothing reads it any more. */
export const declareInputs: Pass = (draft, {module, interfaces}) => {
  const {names, groupName} = interfaces.of(module)
  const old = groupName === undefined ? undefined : module.variables.get(groupName)
  // Its own validation is no reason to keep it.
  const readers = blocksIn(draft).filter(({span}) => span !== old?.block.span)
  const read = namesReadBy(readers)
  const kinds = (['group', 'subscription'] as const).filter(
    (kind) => earlierInput(module, kind) !== undefined || read.has(`var.${names[kind]}`),
  )
  const dropsGroupName = old !== undefined && kinds.includes('group') && !read.has(`var.${groupName}`)
  const fresh = kinds.filter((kind) => !module.variables.has(names[kind]))
  const blocks = fresh.map((kind) => input(names[kind], INPUT_DESCRIPTIONS[kind]))

  const declared = old
    ? withBlockEdited(draft, old, (block) => (dropsGroupName ? blocks : [block, ...blocks]))
    : withAppended(draft, 'variables.tf', ...blocks)
  const required = Object.fromEntries(kinds.map((kind) => [kind, names[kind]]))
  return {...declared, inputs: {required, added: fresh.map((kind) => names[kind]), groupName, dropsGroupName}}
}

function input(name: string, description: string): Block {
  return newVariable(name, {type: variable('string'), description: literal(description), nullable: FALSE})
}
