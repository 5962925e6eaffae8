import {differences, present, type ValueDifference} from '../../src/emulator/compare/difference.js'
import {loadServices, type Services} from '../../src/emulator/services.js'
import {parseHcl} from '../../src/hcl/parse.js'
import {attributeOf, blocksOf} from '../../src/hcl/syntax.js'
import type {JsonObject} from '../../src/model/json/json.js'
import type {Files} from '../support/folder.js'
import {withPlainImports} from '../support/plain-imports.js'
import {succeeded, withSandbox} from '../support/sandbox.js'
import {Batch} from './batch.js'
import type {Deployment} from './deployment.js'
import type {Finding} from './finding.js'
import {AZURERM_ONLY} from './schema.js'
import {rewriteBlocks, textOf} from './source.js'
import {relocated, stateText} from './state-file.js'
import {objectionsTo, verifyPlan} from './verify-plan.js'
import {describeErrors} from './watched-run.js'

export interface Candidate {
  /** Unique among those planned together. */
  readonly name: string
  readonly converted: Files
  readonly inputs: JsonObject
  readonly deployment: Deployment
}

export interface PlanVerdict {
  readonly findings: readonly Finding[]
  /** Undefined unless the plan is empty: an update leaves them unknown. */
  readonly outputs: JsonObject | undefined
}

interface ResourceChange {
  readonly address: string
  readonly module_address?: string
  readonly mode: string
  readonly type: string
  readonly name: string
  readonly change: {actions: string[]; before: JsonObject | null; after: JsonObject | null; after_unknown: JsonObject}
}

const WITH_AZAPI = AZURERM_ONLY.replace(/^ +azurerm = .*\n/m, '$&    azapi   = { source = "Azure/azapi" }\n')

const parsedFiles = (files: Files) =>
  Object.entries(files).flatMap(([path, text]) => (path.endsWith('.tf') ? [parseHcl(path, text)] : []))

/** A root made a module: its imports go up to the new root, which also has the providers. */
function addAsModule(batch: Batch, {name, converted, inputs}: Candidate): void {
  const imports: string[] = []
  const files = parsedFiles(withPlainImports(converted)).map((file) => [
    file.path,
    rewriteBlocks(file, (block) => {
      if (block.type === 'import') imports.push(textOf(file, block).replace(/\bto\s*=\s*/, `$&module.${name}.`))
      return ['import', 'provider'].includes(block.type) ? '' : undefined
    }),
  ])
  const given = Object.keys(inputs).map((label) => `${label} = jsondecode(file("${name}/inputs.json")).${label}\n`)
  const call = `module "${name}" {\nsource = "./${name}"\n${given.join('')}}\n`
  batch.add(name, {...Object.fromEntries(files), 'inputs.json': JSON.stringify(inputs)}, [call, ...imports].join('\n'))
}

/** azapi writes once to take on a write-only argument, whatever it holds. */
function hasWriteOnly({converted}: Candidate, {type, name}: ResourceChange): boolean {
  const blocks = parsedFiles(converted).flatMap((file) => blocksOf(file, 'resource'))
  const own = blocks.find((block) => block.labels.join() === `${type},${name}`)
  return own !== undefined && ['ignore_body_changes', 'sensitive_body'].some((argument) => attributeOf(own, argument))
}

/** Any update also drops what is not configured from the live body, and takes the configured API version. */
function isCause({path, expected, actual}: ValueDifference, unknown: JsonObject): boolean {
  const spellings = new Set([expected, actual].map((value) => String(value).split('@')[0]))
  const places = new Set([expected, actual].map((value) => String(value).toLowerCase().replaceAll(' ', '')))
  if (path === 'type') return spellings.size > 1
  if (path === 'location') return places.size > 1
  const attribute = /^\w+/.exec(path)?.[0] ?? ''
  return unknown[attribute] !== true && (actual !== undefined || !['body', 'identity'].includes(attribute))
}

/** Likewise for what Azure never returns, such as an app's `siteConfig`: no body that holds it can plan clean. */
function isNeverReturned({path, expected, actual}: ValueDifference, armType: unknown, {types}: Services): boolean {
  const {writeOnly = []} = types.get(String(armType).replace(/@.*/, '').toLowerCase()) ?? {}
  const isHidden = writeOnly.some((hidden) => `${path}.`.startsWith(`body.${hidden}.`))
  return isHidden && expected === undefined && actual !== null
}

/** azapi only stores what it will send with a DELETE. */
const isForDelete = ({path}: ValueDifference): boolean => path.startsWith('delete_query_parameters')

/** By itself, an empty value where Azure has none plans no update. */
function isNoOp({path, expected, actual}: ValueDifference): boolean {
  return path.startsWith('body.') && expected === undefined && (actual === false || present(actual) === undefined)
}

function findingsOf(candidate: Candidate, planned: ResourceChange, services: Services): Finding[] {
  const {actions, before, after, after_unknown: unknown} = planned.change
  const subject = `${planned.address.replace(/^module\.[^.]+\./, '')} plans to ${actions.join(' and ')}`
  // What Azure makes with its parent can only be updated, and azapi cannot import an update.
  if (planned.type === 'azapi_update_resource' && actions.join() === 'create') return []
  // An action on destroy sends nothing when it is made.
  if (after?.when === 'destroy' && actions.join() === 'create') return []
  if (!before || !after) return [{subject}]
  const all = differences(before, after, new Set()).filter((difference) => isCause(difference, unknown))
  const causes = all.filter(
    (difference) => !isNeverReturned(difference, after.type, services) && !isForDelete(difference),
  )
  const isExcused = actions.join() === 'update' && (hasWriteOnly(candidate, planned) || causes.length < all.length)
  const shown = isExcused
    ? causes.filter((cause) => cause.actual !== null && !cause.path.startsWith('sensitive_') && !isNoOp(cause))
    : causes
  return shown.length > 0 || isExcused ? shown.map((difference) => ({subject, difference})) : [{subject}]
}

function verdictOf(
  candidate: Candidate,
  plan: {resource_changes?: ResourceChange[]; output_changes: Record<string, {after: JsonObject}>},
  services: Services,
): PlanVerdict {
  const changes = (plan.resource_changes ?? [])
    .filter((change) => change.module_address === `module.${candidate.name}` && change.mode === 'managed')
    .filter(({change}) => !['forget', 'no-op'].includes(change.actions.join()))
  // What stayed on azurerm may drift, where the emulator is too shallow for it. That is not the conversion's doing.
  const own = changes.filter(({type, change}) => type.startsWith('azapi_') || change.actions.join() === 'delete')
  return {
    findings: own.flatMap((change) => findingsOf(candidate, change, services)),
    outputs: changes.length === 0 ? plan.output_changes[candidate.name]?.after : undefined,
  }
}

/** Plans converted roots against azurerm's states with real azapi, all in one run. */
export function planWithAzapi(
  candidates: readonly Candidate[],
  log: (line: string) => void,
): Promise<Map<string, PlanVerdict>> {
  const state = stateText(candidates.flatMap(({name, deployment}) => relocated(deployment.resources, `module.${name}`)))
  return withSandbox({files: {'providers.tf': WITH_AZAPI, 'terraform.tfstate': state}}, async (sandbox) => {
    const batch = new Batch(sandbox, log)
    for (const candidate of candidates) {
      addAsModule(batch, candidate)
      sandbox.arm.store.load(candidate.deployment.store)
      for (const [key, value] of candidate.deployment.dataPlane) sandbox.arm.store.dataPlane.set(key, value)
    }
    await batch.run('init')
    await batch.run('plan', '-parallelism=64', '-out=plan')
    const json = batch.isEmpty ? undefined : succeeded(await sandbox.terraform(['show', '-json', 'plan'])).stdout
    const plan = JSON.parse(json ?? '{}')
    const verified = json === undefined ? undefined : await verifyPlan(sandbox, json)
    const services = loadServices()
    const verdicts = candidates.map((candidate): [string, PlanVerdict] => {
      const errors = batch.errors.get(candidate.name)
      const failed = errors && {
        findings: [{subject: 'The plan failed', message: describeErrors(errors)}],
        outputs: undefined,
      }
      const {findings, outputs} = failed ?? verdictOf(candidate, plan, services)
      const objections = verified ? objectionsTo(candidate.name, verified) : []
      return [candidate.name, {findings: [...findings, ...objections], outputs}]
    })
    return new Map(verdicts)
  })
}
