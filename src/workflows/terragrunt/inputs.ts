import {CARRIED_FEATURES} from '../../catalog/features/carried.js'
import {readRootVariables} from '../../config/evaluate/root-variables.js'
import {azurermProviderOf, featureSetting} from '../../config/features.js'
import type {Module, ModuleTree} from '../../config/module-tree.js'
import {declares} from '../../convert/module/features.js'
import {earlierInput, groupNameInput, seemsToNameGroup} from '../../convert/module/inputs.js'
import {printExpression} from '../../hcl/print.js'
import {attributeOf, type HclFile, stringArgument, stringOf} from '../../hcl/syntax.js'
import {armKey} from '../../model/arm-id.js'
import {groupBy} from '../../model/collections/multimap.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {SensitiveIds} from '../../route/sensitive-ids.js'
import type {State} from '../../state/state.js'
import type {OpenedRoot} from '../convert/deployment.js'
import {inputIn, type NewInput} from './config-edit.js'

const FROM_ENVIRONMENT = 'get_env("ARM_SUBSCRIPTION_ID")'

/** What a unit must pass for the inputs that a conversion, in this run or an earlier one, gave its source. */
export async function neededInputs(
  {root, tree, state}: OpenedRoot,
  after: ModuleTree,
  config: HclFile,
): Promise<{inputs: NewInput[]; diagnostics: Diagnostic[]}> {
  const before = tree.root.module
  const {module} = after.root
  const given = await readRootVariables(module, root.options)
  const inputs = featureInputs(after).filter(({name}) => !given.has(name))
  const diagnostics: Diagnostic[] = []

  for (const kind of ['group', 'subscription'] as const) {
    const name = earlierInput(module, kind)
    if (name === undefined || (given.has(name) && before.variables.has(name))) continue
    const oldName = kind === 'group' ? groupInputOf(before, [...given.keys()]) : undefined
    const declared = before.variables.get(oldName ?? '')?.block
    const value = given.get(oldName ?? '') ?? (declared && stringArgument(declared, 'default'))
    const group = typeof value === 'string' ? value : undefined
    const subscription = subscriptionOf(tree, state, group)
    const text =
      subscription === undefined || kind === 'subscription'
        ? subscription
        : groupId(subscription, groupText(config, oldName, group, state))
    const present = given.get(name)
    if (text === undefined) {
      diagnostics.push(unknownInput(name, config.path))
    } else if (typeof present !== 'string' || armKey(quoteHcl(present)) !== armKey(text)) {
      inputs.push({name, value: text, replaces: module.variables.has(oldName ?? '') ? undefined : oldName})
    }
  }
  return {inputs, diagnostics}
}

/** azurerm's `features` that the unit's provider sets otherwise than the module assumes. */
function featureInputs({root}: ModuleTree): NewInput[] {
  const provider = azurermProviderOf(root, undefined)
  return CARRIED_FEATURES.flatMap(({feature, input}) => {
    const block = input && declares(input, root.module) && root.module.variables.get(input.name)?.block
    const fallback = block && attributeOf(block, 'default')?.value
    const setting = provider && featureSetting(provider, feature)
    const differs = fallback && typeof setting === 'boolean' && printExpression(fallback) !== String(setting)
    return input && differs ? [{name: input.name, value: String(setting)}] : []
  })
}

/** The input that names the group, or that did before an earlier run took it out of the module. */
function groupInputOf(module: Module, given: readonly string[]): string | undefined {
  const leftOver = given.filter((name) => seemsToNameGroup(name) && !module.variables.has(name))
  if (leftOver.includes('resource_group_name')) return 'resource_group_name'
  return groupNameInput(module) ?? (leftOver.length === 1 ? leftOver[0] : undefined)
}

/** As HCL: from the state, else as the provider has it, else from where azurerm would have taken it. */
function subscriptionOf({root}: ModuleTree, state: State | undefined, group: string | undefined): string | undefined {
  const places = (state?.instances ?? []).flatMap(({address, provider, attributes: {id}}) => {
    const isOwn = address.mode === 'managed' && provider.alias === undefined && typeof id === 'string'
    const [, subscription, name] = (isOwn && /^\/subscriptions\/([^/|]+)\/resourceGroups\/([^/|]+)/i.exec(id)) || []
    return subscription && name && (group === undefined || armKey(name) === armKey(group)) ? subscription : []
  })
  const provider = azurermProviderOf(root, undefined)?.block
  const configured = provider && attributeOf(provider, 'subscription_id')?.value
  // A role assignment may lie in another subscription.
  const [commonest] = [...groupBy(places, armKey).values()].sort((a, b) => b.length - a.length)
  const known = commonest?.[0] ?? stringOf(configured)
  if (known !== undefined) return state && SensitiveIds.of(state).holds(known) ? undefined : quoteHcl(known)
  return configured ? undefined : FROM_ENVIRONMENT
}

/** As HCL: the unit's own expression, which keeps any `dependency` in it, or else its value. */
function groupText(
  config: HclFile,
  input = '',
  value: string | undefined,
  state: State | undefined,
): string | undefined {
  const written = inputIn(config, input)?.value
  if (written) return printExpression(written)
  return value === undefined || (state && SensitiveIds.of(state).holds(value)) ? undefined : quoteHcl(value)
}

function groupId(subscription: string, group: string | undefined): string | undefined {
  const inner = (text: string): string => /^"([^"]*)"$/.exec(text)?.[1] ?? `\${${text}}`
  return group === undefined ? undefined : `"/subscriptions/${inner(subscription)}/resourceGroups/${inner(group)}"`
}

function unknownInput(name: string, file: string): Diagnostic {
  const message = `The converted module needs the input ${name}, and azshift cannot tell this unit's value for it.`
  const remedy = 'Add it to inputs, and run again. Or convert with --keep-inputs, which adds no input.'
  return {severity: 'error', code: 'unit-edit-needed', message, remedy, place: {file}}
}
