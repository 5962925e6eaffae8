import type {DestroyTimeAction} from '../../../catalog/features/carried.js'
import {ignoredPaths} from '../../../config/meta-arguments.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {subscriptionIdIn} from '../../draft/arm-id-expression.js'
import {azapiBlock, type BlockName, ownInstance, referenceToBlock} from '../../draft/azapi-block.js'
import {argumentOf, newArgument, newBlock, withComment, withEntries, withLifecycleEntries} from '../../draft/block.js'
import {withoutReference} from '../../draft/conversion.js'
import {type Replacement, resourceOf, withOwnBlock} from '../../draft/draft.js'
import type {Labels} from '../../draft/labels.js'
import {instanceOf, narrowed, ownKey, type Repetition, repetitionArguments} from '../../draft/repetition.js'
import {Assumptions} from '../../term/assumptions.js'
import {call, isLiteral, literal, NULL, reference, template, TRUE, variable} from '../../term/build.js'
import {substitute} from '../../term/substitute.js'

/** Terraform destroys a block after those that depend on it, which is what orders the action and the delete. */
export function withAction(
  replacement: Replacement,
  action: DestroyTimeAction,
  isOn: Expression,
  labels: Labels,
): Replacement {
  const {conversion} = replacement
  const {target} = conversion
  if (!target) return replacement
  const self = () =>
    action.runs === 'after' ? withoutReference(conversion) : ownInstance(target, conversion.repetition)
  const groupId = (): Expression => argumentOf(replacement.blocks[0], 'parent_id') ?? NULL
  const specializer = conversion.specializer.with({
    self,
    is_on: () => isOn,
    self_subscription: () => partsOf(groupId()).subscription,
    self_group: () => partsOf(groupId()).group,
  })
  const condition = specializer.aside(action.when)
  if (isLiteral(condition, false)) return replacement

  const {repetition, bindings} = narrowed(conversion.repetition, condition)
  const term = (mapping: string): Expression =>
    substitute(specializer.aside(mapping, Assumptions.NONE.assuming(condition)), bindings)
  const labelFor = (type: string): string =>
    labels.ofCompanion('managed', type, action.role, resourceOf(replacement), target.label)
  const name: BlockName = {mode: 'managed', type: 'azapi_resource_action', label: labelFor('azapi_resource_action')}
  const given = term(action.arguments)
  const items = [
    ...(given.kind === 'object' ? given.items : []),
    {key: literal('when'), value: literal('destroy')},
    {key: literal('ignore_not_found'), value: TRUE},
  ]
  const plain = azapiBlock(name, {repetition, arguments: items, ignoreChanges: []}, resourceOf(replacement))
  const block = withComment(plain, action.comment)
  if (action.runs === 'before') return {...replacement, blocks: [...replacement.blocks, block]}

  const ignored = ignoredPaths(replacement.blocks[0]).map((path) => path.join('.'))
  // The resource keeps its id through an edit of what it ignores, and so must the action.
  const keepsId = ['name', 'parent_id', 'location'].some((argument) => ignored.includes(argument))
  const purge = withLifecycleEntries(block, 'ignore_changes', keepsId ? [variable('resource_id')] : [])
  const renewedBy = keepsId ? undefined : action.renewedBy
  const added = renewedBy ? renewed(purge, labelFor('terraform_data'), repetition, term(renewedBy)) : [purge]
  const waiting = withOwnBlock(replacement, (own) => withEntries(own, 'depends_on', [referenceToBlock(name)]))
  return {...waiting, blocks: [...waiting.blocks, ...added]}
}

/** Of a group's id. One that was put together is taken apart again. */
function partsOf(id: Expression): {subscription: Expression; group: Expression} {
  const [start, subscription, middle, ...rest] = id.kind === 'template' ? id.parts : []
  const name = middle?.kind === 'text' ? /^\/resourceGroups\/(.*)/s.exec(middle.text)?.[1] : undefined
  if (start?.kind !== 'text' || subscription?.kind !== 'interpolation' || name === undefined) {
    return {subscription: subscriptionIdIn(id), group: call('basename', id)}
  }
  return {subscription: subscription.value, group: template(name, {kind: 'template', parts: rest})}
}

function renewed(action: Block, label: string, repetition: Repetition, input: Expression): Block[] {
  const trigger = newBlock(
    ['resource', 'terraform_data', label],
    [...repetitionArguments(repetition), newArgument('input', input)],
  )
  const instance = instanceOf(reference('terraform_data', label), ownKey(repetition))
  return [
    withLifecycleEntries(action, 'replace_triggered_by', [instance]),
    withComment(trigger, '# A change of this replaces the resource under the same name, which must be purged first.'),
  ]
}
