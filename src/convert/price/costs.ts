import {ignoredPaths} from '../../config/meta-arguments.js'
import type {Block} from '../../hcl/syntax.js'
import {overlaps} from '../../model/json/json-path.js'
import {sendsSecrets} from '../draft/azapi-block.js'
import {addressOfBlock} from '../draft/block.js'
import {timeoutsOf} from '../passes/guards/timeouts.js'
import {neverReturnedIn} from './never-returned.js'

/** One line of the first plan after the move, which changes no live value. */
export interface Cost {
  /** The new block, within its module. */
  readonly address: string
  readonly action: 'add' | 'update'
  /** Whether its apply sends a PUT. */
  readonly writes: boolean
  /** What the line is for, as a noun phrase. */
  readonly purpose: string
}

/** What a move or an import fills in from Azure, and what is Terraform's own. */
const FREE = new Set('body count depends_on for_each location name parent_id provider tags type'.split(' '))

/** azapi 2.12 stores a change of these, and sends nothing. A change of any other is a PUT. */
const STORED_ONLY = /^(retry|timeouts|(create|delete|read)_(headers|query_parameters))$/

const ON_DESTROY = "to do on destroy what azurerm's features did"

const PURPOSES: Readonly<Record<string, string>> = {
  ignore_body_changes: 'to leave alone what others manage in it',
  ignore_no_op_changes: 'so that azapi sees a key that is taken out of a map',
  replace_triggers_refs: 'to replace what azurerm replaced',
  response_export_values: 'to store the API version that its body is written for',
  sensitive_body: 'for its secrets, which azapi cannot read back',
  sensitive_body_version: 'for its secrets, which azapi cannot read back',
}

/** Read off the block, so that a form which nobody has priced counts as a write, and not as free. */
export function costsOf(block: Block): Cost[] {
  if (block.type !== 'resource') return []
  const address = addressOfBlock(block)
  switch (block.labels[0]) {
    case 'azapi_resource':
      return updateOf(block).map((cost) => ({address, action: 'update', ...cost}))
    case 'azapi_update_resource':
      return [{address, action: 'add', writes: true, purpose: 'for settings that azapi cannot import'}]
    case 'azapi_resource_action':
      return [{address, action: 'add', writes: false, purpose: ON_DESTROY}]
    default:
      return [{address, action: 'add', writes: false, purpose: 'to replace what azurerm replaced'}]
  }
}

function updateOf(block: Block): Pick<Cost, 'purpose' | 'writes'>[] {
  const ignored = ignoredPaths(block).map((path) => path.join('.'))
  const names = [...block.attributes.map(({name}) => name), ...(timeoutsOf(block) ? ['timeouts'] : [])].filter(
    (name) => !FREE.has(name) && !ignored.includes(name) && (name !== 'sensitive_body' || sendsSecrets(block)),
  )
  const sent = names.filter((name) => !STORED_ONLY.test(name))
  const resent = neverReturnedIn(block).filter(
    (path) => !ignoredPaths(block).some((one) => overlaps(one, ['body', ...path])),
  )
  const purposes = new Set([
    ...sent.map((name) => PURPOSES[name] ?? `to set ${name}`),
    ...resent.map((path) => `for ${path.at(-1)}, which Azure does not give back`),
  ])
  if (purposes.size > 0) return [{writes: true, purpose: [...purposes].join(', and ')}]
  return names.length > 0 ? [{writes: false, purpose: `to store its ${names.join(' and ')}`}] : []
}
