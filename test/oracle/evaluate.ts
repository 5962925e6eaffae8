import jmespath from 'jmespath'

import {answer, ARM_HOST} from '../../src/emulator/answer.js'
import {at, leavesOf, mapValues, merge, objectsAt, textAt} from '../../src/emulator/document.js'
import {loadServices} from '../../src/emulator/services.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../src/model/json/json.js'
import type {Files} from '../support/folder.js'
import {type Sandbox, succeeded, withSandbox} from '../support/sandbox.js'
import {asLocals, type AzapiBlock, localOf} from './as-locals.js'
import type {Deployment} from './deployment.js'
import {addressOf, valueOf} from './state-file.js'
import {describeErrors, runWatched} from './watched-run.js'

/** One instance of an azapi block, with its arguments evaluated and its `id`. */
export interface Instance extends AzapiBlock {
  readonly id: string
  readonly movedFrom: string | undefined
  readonly values: JsonObject
}

export interface Evaluation {
  /** Of the managed resources. */
  readonly instances: readonly Instance[]
  readonly outputs: JsonObject
  /** The addresses of the blocks that were not converted. */
  readonly stayed: readonly string[]
}

interface Question {
  readonly id: string
  readonly action: string | null
  readonly method: string | null
  readonly query_parameters: Record<string, string[]> | null
  readonly response_export_values: Json
  readonly sensitive_response_export_values: Json
}

/** With no export list azapi gives the read-only properties. Which those are, only tier 3 can tell. */
function exported(response: Json, paths: Json): Json {
  if (isJsonObject(paths)) return mapValues(paths, (query) => jmespath.search(response, String(query)))
  if (!isJsonList(paths) || paths.includes('*')) return response
  const only = (path: string) => path.split('.').reduceRight((inner, key) => ({[key]: inner}), at(response, path))
  return paths.map(String).map(only).filter(isJsonObject).reduce(merge, {})
}

async function answerTo(text: string, {arm}: Sandbox): Promise<string> {
  const question: Question = JSON.parse(text)
  const parameters = Object.entries(question.query_parameters ?? {})
  const request = {
    method: question.method ?? (question.action ? 'POST' : 'GET'),
    host: ARM_HOST,
    path: [question.id, question.action].filter(Boolean).join('/'),
    query: new URLSearchParams(parameters.map(([name, values]): [string, string] => [name, values.join()])),
    headers: {},
    text: '',
    body: {},
  }
  // An action that writes is compared, not carried out.
  const isWrite = !['GET', 'POST'].includes(request.method)
  const {body = {}} = isWrite ? {} : answer(request, arm.store, loadServices().routes)
  return JSON.stringify({
    output: exported(body, question.response_export_values),
    sensitive_output: exported(body, question.sensitive_response_export_values ?? []),
  })
}

async function plannedOutputs(sandbox: Sandbox): Promise<{outputs: JsonObject; isKnown: boolean}> {
  const errors = await runWatched(sandbox, ['plan', '-json', '-lock=false', '-out=plan'])
  if (errors.length > 0) throw new Error(describeErrors(errors))
  const changes: JsonObject = JSON.parse(
    succeeded(await sandbox.terraform(['show', '-json', 'plan'])).stdout,
  ).output_changes
  const unknown = leavesOf(mapValues(changes, (change) => at(change, 'after_unknown'))).filter(([, is]) => is === true)
  return {outputs: mapValues(changes, (change) => at(change, 'after')), isKnown: unknown.length === 0}
}

/** Plans again for as long as the answers give rise to new questions. */
async function settledOutputs(sandbox: Sandbox, answers: Map<string, string>): Promise<JsonObject> {
  sandbox.write({'answers.json': JSON.stringify(Object.fromEntries(answers))})
  const {outputs, isKnown} = await plannedOutputs(sandbox)
  if (isKnown) return outputs
  const asked = leavesOf(outputs.oracle_instances).filter(([path]) => path.endsWith('].question'))
  const open = asked.map(([, question]) => String(question)).filter((question) => !answers.has(question))
  if (open.length === 0) throw new Error('A value in the converted code is not known until the apply.')
  for (const question of open) answers.set(question, await answerTo(question, sandbox))
  return settledOutputs(sandbox, answers)
}

function factsOf({resources, store}: Deployment, inputs: JsonObject): Files {
  const identities = store.map(([id, {identity}]) => [
    id,
    {principal_id: at(identity, 'principalId') ?? null, tenant_id: at(identity, 'tenantId') ?? null},
  ])
  const state = resources.map((resource) => [localOf(addressOf(resource)), valueOf(resource)])
  return {
    'identities.json': JSON.stringify(Object.fromEntries(identities)),
    'state.json': JSON.stringify(Object.fromEntries(state)),
    'terraform.tfvars.json': JSON.stringify(inputs),
  }
}

/** A GUID that azurerm chose, and the fixture did not. */
function generatedName({resources, inputs}: Deployment, address: string): string | undefined {
  const resource = resources.find((candidate) => addressOf(candidate) === address)
  // A GUID, or the hash after which Azure Backup names a share.
  const guid = /\/([\da-f-]{36}|\w+;[\da-f]{32,})(\||$)/i.exec(
    textAt(resource && valueOf(resource), 'id')?.split('|')[0] ?? '',
  )?.[1]
  return guid && !JSON.stringify(inputs).includes(guid) ? guid : undefined
}

/** Evaluates a converted module with real Terraform, and no provider, against what azurerm deployed. */
export function evaluate(converted: Files, inputs: JsonObject, deployment: Deployment): Promise<Evaluation> {
  const {files, azapi, others, moves} = asLocals(converted, (address) => generatedName(deployment, address))
  return withSandbox({files: {...files, ...factsOf(deployment, inputs)}, providers: []}, async (sandbox) => {
    sandbox.arm.store.load(deployment.store)
    const {oracle_instances: evaluated, ...outputs} = await settledOutputs(sandbox, new Map())
    const instancesOf = (block: AzapiBlock) =>
      objectsAt({list: isJsonObject(evaluated) ? evaluated[block.address] : []}, 'list').map((values) => ({
        ...block,
        id: String(values.id),
        movedFrom: moves.get(block.address),
        values,
      }))
    const managed = azapi.filter(({address}) => address.startsWith('azapi_'))
    return {instances: managed.flatMap(instancesOf), outputs, stayed: others}
  })
}
