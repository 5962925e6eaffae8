import type {Module, ModuleNode} from '../../../config/module-tree.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {expressionsIn, traversalsIn} from '../../../hcl/walk.js'
import {nameReadBy} from '../../analysis/reads.js'
import {addressOfBlock, argumentOf, withSetting} from '../../draft/block.js'
import {blocksIn, type ModuleDraft, withBlockEdited} from '../../draft/draft.js'
import type {PlanLine} from '../../price/first-plan.js'
import {call, constantOf, isLiteral, NULL, reference, TRUE, variable} from '../../term/build.js'
import {timeoutsOf} from '../guards/timeouts.js'
import {withPlanLines} from './first-plan.js'
import {type NewUnmet, noted} from './notes.js'
import {
  isDeployed,
  isManagedByAzapi,
  mapEditable,
  type StylePass,
  type StyleRun,
  submodulesOf,
  whyKeptStill,
} from './scope.js'
import {OPERATIONS, withTimeoutsInput} from './timeouts.js'
import {
  canDeclare,
  type InputSlot,
  partsOfSlot,
  slotsOf,
  type StandardInput,
  typeOfInput,
  withStandardInput,
} from './variables.js'

const slot = (name: string, type: Expression, description: string): InputSlot => ({
  name,
  type: call('optional', type),
  description,
})

interface Wait extends StandardInput {
  /** The block with the input applied, or why it cannot have it. */
  applied(block: Block): Block | string
  /** What the block has of this kind now. */
  valuesIn(block: Block): Expression[]
}

const RETRY: Wait = {
  name: 'retry',
  isNullable: true,
  sets: 'which errors each azapi resource retries',
  description:
    'How the azapi resources of this module and its submodules retry a request that fails. With `null`, each retries only the\n' +
    'errors that its service gives while it is busy.',
  slots: [
    slot(
      'error_message_regex',
      call('list', variable('string')),
      'The patterns of the errors to retry. A `retry` needs one or more.',
    ),
    slot('interval_seconds', variable('number'), 'The first wait between two attempts.'),
    slot('max_interval_seconds', variable('number'), 'The longest wait between two attempts.'),
  ],
  valuesIn: (block) => [argumentOf(block, 'retry') ?? []].flat(),
  applied(block) {
    const own = argumentOf(block, 'retry')
    const input = reference('var', 'retry')
    if (own && constantOf(own) === undefined) return 'It has a retry of its own.'
    return withSetting(block, 'retry', own ? call('merge', own, input) : input)
  },
}

const TIMEOUTS: Wait = {
  name: 'timeouts',
  isNullable: true,
  sets: 'how long each azapi resource waits for an operation',
  description:
    'How long the azapi resources of this module and its submodules wait for an operation, such as `30m` or `2h`. With `null`,\n' +
    'each keeps its own default.',
  slots: OPERATIONS.map((name) =>
    slot(name, variable('string'), `The limit for ${name === 'update' ? 'an' : 'a'} ${name}.`),
  ),
  valuesIn: (block) => [timeoutsOf(block) ?? []].flat().flatMap(expressionsIn),
  applied: (block) => withTimeoutsInput(block) ?? 'Its timeouts come from another input.',
}

/** TFFR7. What azurerm retried and how long it waited stay as each block's defaults. */
export const takeWaits: StylePass = (draft, run) =>
  [RETRY, TIMEOUTS].reduce((sofar, wait) => taken(wait, sofar, run), draft)

/** Whether an input that the module has already gives no value of its own, which would take the place of azurerm's. */
function isNeutral({name, slots}: Wait, module: Module): boolean {
  const declared = slotsOf(typeOfInput(module, name))
  const fallback = constantOf(argumentOf(module.variables.get(name)?.block, 'default') ?? NULL)
  // azapi refuses a retry with no patterns, which is what a default of `{}` gives.
  if (name === RETRY.name && fallback !== null) return false
  return slots.every((one) => {
    const [type, own = NULL] = partsOfSlot(declared?.get(one.name) ?? one.type)
    return !slotsOf(type) && constantOf(own) === null && !Object.hasOwn(Object(fallback), one.name)
  })
}

/** Whether the module has the input in a form that can be passed to it. */
function takes({name, slots}: Wait, module: Module): boolean {
  const declared = slotsOf(typeOfInput(module, name))
  return slots.every((one) => declared?.has(one.name))
}

/** The inputs of that name that a consumer could set before, here or in a module that now passes it down. */
function earlierInputs(name: string, {module, caller}: ModuleNode): Block[] {
  return [module.variables.get(name)?.block ?? [], caller ? earlierInputs(name, caller.node) : []].flat()
}

function taken(wait: Wait, draft: ModuleDraft, run: StyleRun): ModuleDraft {
  const {module} = draft
  const {name} = wait
  const calls = submodulesOf(draft, run).filter(
    ({call, callee}) => takes(wait, callee) && !argumentOf(call.block, name),
  )
  if (calls.length === 0 && !blocksIn(draft).some(isManagedByAzapi)) return draft
  if (!canDeclare(module, wait) || !isNeutral(wait, module)) {
    const reason = 'The module has that input already, with another type or with defaults of its own.'
    return noted(draft, {unmet: [{rule: 'TFFR7', address: `var.${name}`, reason}]})
  }

  const earlier = run.estate.nodesOf(module).flatMap((node) => earlierInputs(name, node))
  const isSet = earlier.some((input) => !isLiteral(argumentOf(input, 'default') ?? TRUE, null))
  const purpose = isSet ? `to store its ${name}` : `if you set \`${name}\``
  const unmet: NewUnmet[] = []
  const updates: PlanLine[] = []
  const applied = mapEditable(draft, isManagedByAzapi, (block) => {
    const address = addressOfBlock(block)
    const reads = wait.valuesIn(block).flatMap(traversalsIn).map(nameReadBy)
    if (reads.includes(`var.${name}`)) return block
    const updatesIt = earlier.length > 0 && isDeployed(block)
    const result = (updatesIt && whyKeptStill(block, draft)) || wait.applied(block)
    if (typeof result === 'string') {
      unmet.push({rule: 'TFFR7', address, reason: `It does not take var.${name}. ${result}`})
      return block
    }
    if (updatesIt) updates.push({address, action: 'update', purpose, isUncertain: true})
    return result
  })
  const passed = calls.reduce(
    (sofar, {call}) => withBlockEdited(sofar, call, (block) => withSetting(block, name, reference('var', name))),
    applied,
  )
  const before = new Set(blocksIn(draft))
  const isUsed = calls.length > 0 || blocksIn(applied).some((block) => !before.has(block))
  return withPlanLines(noted(isUsed ? withStandardInput(passed, wait) : draft, {unmet}), updates)
}
