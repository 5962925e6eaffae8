import type {ModuleEdit} from '../../config/module-edit.js'
import type {CallDeclaration, Module} from '../../config/module-tree.js'
import {printAssignment} from '../../hcl/print.js'
import {type Attribute, attributeOf, type Expression} from '../../hcl/syntax.js'
import {aliasPassedBy, type InputChanges} from './inputs.js'
import type {ParentIds} from './parents.js'

export interface CallContext {
  readonly edit: ModuleEdit
  readonly parents: ParentIds
  rewrite(value: Expression): Expression
}

/** Passes a module the inputs that it has gained, in this run or an earlier one. Returns the argument that it drops. */
export function passInputs(
  call: CallDeclaration,
  callee: Module,
  changes: InputChanges,
  context: CallContext,
): Attribute | undefined {
  const {edit, parents, rewrite} = context
  const {block} = call
  const asker = {block, alias: aliasPassedBy(call)}
  const isMissing = (name: string | undefined): name is string => name !== undefined && !attributeOf(block, name)
  const {group, subscription} = changes.required
  if (call.file.syntax === 'json' || call.overrides.length > 0) return undefined
  if (isMissing(subscription)) edit.edit(call).add(printAssignment(subscription, rewrite(parents.subscription(asker))))

  const leftOver = block.attributes.find(({name}) => /group|(^|_)rg(_|$)/.test(name) && !callee.variables.has(name))
  const given = (changes.groupName === undefined ? undefined : attributeOf(block, changes.groupName)) ?? leftOver
  const dropped = given && (given === leftOver || changes.dropsGroupName) ? given : undefined
  const declared = changes.groupName === undefined ? undefined : callee.variables.get(changes.groupName)
  const name = given?.value ?? (declared && attributeOf(declared.block, 'default')?.value)
  if (group === undefined || !name) return undefined

  const line = isMissing(group) ? printAssignment(group, rewrite(parents.group(name, asker))) : ''
  if (dropped) edit.edit(call).replace(dropped.span, line)
  else if (line) edit.edit(call).add(line, block, given)
  return dropped
}
