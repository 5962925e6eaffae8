import {type CallDeclaration, isRewritable, type Module} from '../../config/module-tree.js'
import {type Attribute, attributeOf, type Block, type Expression} from '../../hcl/syntax.js'
import {argumentOf, withArgument, withoutArgument} from '../draft/block.js'
import {withBlockEdited} from '../draft/draft.js'
import type {ParentIds} from '../draft/parents.js'
import {aliasPassedBy, type InputChanges, seemsToNameGroup} from '../module/inputs.js'
import {passNestedParents} from '../repository/interface/nested-calls.js'
import type {Pass} from '../run.js'

/** Passes each module the inputs that it has gained, in this run or an earlier one. */
export const passInputs: Pass = (draft, run) =>
  [...run.module.calls.values()].filter(isRewritable).reduce((passed, call) => {
    const {module, estate, parents, done} = run
    const callee = estate.calleeOf(module, call.name)
    const called = callee && done.get(callee)
    if (!called) return passed
    const edit = (block: Block): Block => withInputs({...call, block}, called.module, called.inputs, parents)
    return passNestedParents(withBlockEdited(passed, call, edit), call, called, run)
  }, draft)

function withInputs(call: CallDeclaration, callee: Module, changes: InputChanges, parents: ParentIds): Block {
  const asker = {block: call.block, alias: aliasPassedBy(call)}
  const {group, subscription} = changes.required
  const needsSubscription = subscription !== undefined && !attributeOf(call.block, subscription)
  const block = needsSubscription ? withArgument(call.block, subscription, parents.subscription(asker)) : call.block

  const {name, given, dropped} = groupNamePassed(call.block, callee, changes)
  if (group === undefined || !name) return block
  if (attributeOf(block, group)) return dropped ? withoutArgument(block, dropped.name) : block
  const value = parents.group(name, asker)
  if (!dropped) return withArgument(block, group, value, given && block.attributes.indexOf(given) + 1)
  return {...block, attributes: block.attributes.map((one) => (one === dropped ? {...one, name: group, value} : one))}
}

interface GroupName {
  /** As the call gives it, or else the input's default. */
  readonly name: Expression | undefined
  readonly given: Attribute | undefined
  /** The same, if the module no longer takes it. */
  readonly dropped: Attribute | undefined
}

function groupNamePassed(call: Block, callee: Module, {groupName = '', dropsGroupName}: InputChanges): GroupName {
  const leftOver = call.attributes.find(({name}) => seemsToNameGroup(name) && !callee.variables.has(name))
  const given = attributeOf(call, groupName) ?? leftOver
  const name = given?.value ?? argumentOf(callee.variables.get(groupName)?.block, 'default')
  return {name, given, dropped: given === leftOver || dropsGroupName ? given : undefined}
}
