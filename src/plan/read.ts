import {parseAddress, type ResourceAddress} from '../model/address.js'
import {AzshiftError} from '../model/diagnostic.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../model/json/json.js'
import {type DocumentKind, documentName, parseJsonDocument, readDocument} from '../model/json/json-document.js'
import {textAt, valueAt, type ValuePath} from '../model/json/json-path.js'
import type {Action, Change, Plan, PriorObject, ResourceChange} from './plan.js'

const ACTIONS = new Map<string, Action>([
  ...(['no-op', 'create', 'read', 'update', 'delete', 'forget'] as const).map((word) => [word, word] as const),
  ['delete,create', 'replace'],
  ['create,delete', 'replace'],
])

const PLAN: DocumentKind = {
  noun: 'plan',
  remedy:
    'Give it the output of `terraform show -json PLANFILE`. Both hold secrets, so keep them outside the repository.',
}

class MalformedPlan extends Error {}

const objectOf = (value: Json | undefined): JsonObject | undefined => (isJsonObject(value) ? value : undefined)

function listOf(value: Json | undefined): readonly Json[] {
  if (value === undefined || value === null) return []
  if (!isJsonList(value)) throw new MalformedPlan('has a value where a list should be')
  return value
}

/** OpenTofu lists ephemeral resources too, which are opened and closed within a run and leave nothing behind. */
const lastingIn = (resources: Json | undefined): Json[] =>
  listOf(resources).filter((resource) => textAt(resource, 'mode') !== 'ephemeral')

/** Reads a saved plan from a file, or from standard input for `-`. */
export async function readPlanFile(pathOrDash: string): Promise<Plan> {
  return parsePlan(await readDocument(pathOrDash, PLAN), documentName(pathOrDash))
}

/** Reads the output of `terraform show -json PLANFILE`. */
export function parsePlan(bytes: Uint8Array, name: string): Plan {
  try {
    return planOf(documentOf(bytes, name))
  } catch (error) {
    if (!(error instanceof MalformedPlan)) throw error
    const message = `This file ${error.message}.`
    throw new AzshiftError({code: 'plan-invalid', message, place: {file: name}, remedy: PLAN.remedy})
  }
}

function documentOf(bytes: Uint8Array, name: string): JsonObject {
  const head = new TextDecoder().decode(bytes.subarray(0, 16))
  if (head.startsWith('PK\u0003\u0004')) throw new MalformedPlan('is a binary plan, and azshift reads the JSON form')
  if (head.startsWith('{"@level"') && !Buffer.from(bytes).includes('"format_version"')) {
    throw new MalformedPlan('is the log of `terraform plan -json`, which holds no values')
  }
  const document = objectOf(parseJsonDocument(bytes, name, PLAN)) ?? {}
  if (document.encrypted_data !== undefined) throw new MalformedPlan('is encrypted')
  if (document.planned_values === undefined && document.resource_changes === undefined && !document.errored) {
    const state = document.lineage !== undefined || document.values !== undefined
    throw new MalformedPlan(state ? 'is a state, not a plan' : 'is not a Terraform plan')
  }
  if (!/^[01]\./.test(textAt(document, 'format_version') ?? '')) {
    throw new MalformedPlan('is in a plan format that this azshift does not know')
  }
  return document
}

function statusOf({errored, complete, deferred_changes: deferred}: JsonObject): Plan['status'] {
  if (errored === true) return 'failed'
  return complete === false || listOf(deferred).length > 0 ? 'partial' : 'complete'
}

function planOf(document: JsonObject): Plan {
  const entries = (key: string): [string, Json | undefined][] => Object.entries(objectOf(document[key]) ?? {})
  return {
    status: statusOf(document),
    errors: [],
    changes: lastingIn(document.resource_changes).map(resourceChangeOf),
    drift: lastingIn(document.resource_drift).map(resourceChangeOf),
    outputs: entries('output_changes').map(([name, change]) => ({name, ...changeOf(change)})),
    prior: priorObjects(valueAt(document, ['prior_state', 'values', 'root_module'])),
    variables: Object.fromEntries(entries('variables').map(([name, entry]) => [name, valueAt(entry, ['value'])])),
    configuration: objectOf(document.configuration) ?? {},
    terraformVersion: textAt(document, 'terraform_version'),
    run: undefined,
  }
}

function changeOf(entry: Json | undefined): Change {
  const change = objectOf(entry) ?? {}
  const actions = listOf(change.actions).map(String)
  return {
    action: ACTIONS.get(actions.join(',')) ?? 'unrecognised',
    actions,
    before: change.before ?? undefined,
    after: change.after ?? undefined,
    afterUnknown: change.after_unknown ?? false,
    beforeSensitive: change.before_sensitive ?? false,
    afterSensitive: change.after_sensitive ?? false,
  }
}

function addressOf(text: string | undefined): ResourceAddress {
  const address = parseAddress(text ?? '')
  if (!address) throw new MalformedPlan('lists a resource with no valid address')
  return address
}

function resourceChangeOf(entry: Json): ResourceChange {
  const change = changeOf(valueAt(entry, ['change']))
  const previous = textAt(entry, 'previous_address')
  return {
    ...change,
    before: objectOf(change.before),
    after: objectOf(change.after),
    address: addressOf(textAt(entry, 'address')),
    previousAddress: previous === undefined ? undefined : addressOf(previous),
    provider: textAt(entry, 'provider_name')?.split('/').at(-1) ?? '',
    deposed: textAt(entry, 'deposed'),
    imported: isJsonObject(valueAt(entry, ['change', 'importing'])),
    replacePaths: listOf(valueAt(entry, ['change', 'replace_paths'])).map((path) => listOf(path) as ValuePath),
    reason: textAt(entry, 'action_reason'),
  }
}

function priorObjects(root: Json | undefined): PriorObject[] {
  const objects: PriorObject[] = []
  const modules = [root]
  for (const module of modules) {
    for (const child of listOf(valueAt(module, ['child_modules']))) modules.push(child)
    for (const resource of lastingIn(valueAt(module, ['resources']))) {
      objects.push({
        address: addressOf(textAt(resource, 'address')),
        values: objectOf(valueAt(resource, ['values'])) ?? {},
        sensitive: valueAt(resource, ['sensitive_values']) ?? false,
      })
    }
  }
  return objects
}
