import type {ModuleEdit} from '../../config/module-edit.js'
import {type CallDeclaration, isRewritable, type Module} from '../../config/module-tree.js'
import {printAssignment} from '../../hcl/print.js'
import {type Attribute, attributeOf, type Block, type Expression} from '../../hcl/syntax.js'
import type {ParentIds} from '../draft/parents.js'
import {aliasPassedBy, type InputChanges} from './inputs.js'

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
  if (!isRewritable(call)) return undefined
  const {edit, parents, rewrite} = context
  const {block} = call
  const asker = {block, alias: aliasPassedBy(call)}
  const isMissing = (name: string | undefined): name is string => name !== undefined && !attributeOf(block, name)
  const {group, subscription} = changes.required
  if (isMissing(subscription)) edit.edit(call).add(printAssignment(subscription, rewrite(parents.subscription(asker))))

  const {name, given, isDropped} = groupNamePassed(block, callee, changes)
  if (group === undefined || !name) return undefined
  const line = isMissing(group) ? printAssignment(group, rewrite(parents.group(name, asker))) : ''
  if (given && isDropped) edit.edit(call).replace(given.span, line)
  else if (line) edit.edit(call).add(line, block, given)
  return isDropped ? given : undefined
}

interface GroupName {
  /** As the call gives it, or else the input's default. */
  readonly name: Expression | undefined
  readonly given: Attribute | undefined
  readonly isDropped: boolean
}

function groupNamePassed(call: Block, callee: Module, {groupName = '', dropsGroupName}: InputChanges): GroupName {
  // If an earlier run took the input out of the module, only the argument's name tells what it was.
  const leftOver = call.attributes.find(({name}) => /group|(^|_)rg(_|$)/.test(name) && !callee.variables.has(name))
  const given = attributeOf(call, groupName) ?? leftOver
  const declared = callee.variables.get(groupName)
  const name = given?.value ?? (declared && attributeOf(declared.block, 'default')?.value)
  return {name, given, isDropped: given === leftOver || dropsGroupName}
}
