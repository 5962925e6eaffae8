import {at} from '../../src/emulator/document.js'
import type {Emulator, LoggedRequest} from '../../src/emulator/emulator.js'
import {loadServices} from '../../src/emulator/services.js'
import {isJsonObject} from '../../src/model/json/json.js'
import {withSandbox} from '../support/sandbox.js'
import {Batch} from './batch.js'
import {cachedDeployment, cacheDeployment, type Deployment} from './deployment.js'
import {type Fixture, moduleOf} from './fixture.js'
import {inputsText} from './lift.js'
import {AZURERM_ONLY} from './schema.js'
import {relocated, type StateFile} from './state-file.js'
import {describeErrors} from './watched-run.js'

export type Deployments = Map<Fixture, Deployment | Error>

const texts = new WeakMap<object, string>()

function mentions(value: object, {suffix}: Fixture): boolean {
  const text = texts.get(value) ?? JSON.stringify(value)
  texts.set(value, text)
  return text.includes(suffix)
}

function deploymentOf(
  fixture: Fixture,
  state: StateFile,
  arm: Emulator,
  unclaimed: ReadonlySet<LoggedRequest>,
): Deployment {
  const resources = relocated(state.resources.filter(({module}) => module === `module.${fixture.name}`))
  const ids = new Set(
    resources.flatMap(({instances}) => instances).map(({attributes}) => `${attributes.id}`.toLowerCase()),
  )
  const store = arm.store.snapshot().filter(([id, resource]) => mentions(resource, fixture) || ids.has(id))
  const inputs = at(state.outputs[fixture.name]?.value, 'oracle_inputs')
  return {
    resources,
    inputs: isJsonObject(inputs) ? inputs : {},
    store,
    provenance: Object.fromEntries([...arm.store.provenance].filter(([id]) => store.some(([own]) => own === id))),
    dataPlane: [...arm.store.dataPlane].filter((entry) => mentions(entry, fixture)),
    requests: arm.requests.filter((request) => unclaimed.has(request) || mentions(request, fixture)),
  }
}

export function describeRequest({method, host, path, status}: LoggedRequest): string {
  const target = host.endsWith('.localhost') ? host + path : path.replace(/^.*?\/providers\//i, '')
  return `${status} ${method} ${target}`
}

function failureOf(fixture: Fixture, batch: Batch, arm: Emulator): Error {
  const requests = arm.requests.filter((request) => mentions(request, fixture)).map(describeRequest)
  const last = [...new Set(requests.reverse())].slice(0, 8).reverse()
  const parts = [
    describeErrors(batch.errors.get(fixture.name) ?? []),
    last.length > 0 && `The last requests:\n${last.join('\n')}`,
    arm.refusedHosts.length > 0 && `Hosts that were refused: ${[...new Set(arm.refusedHosts)].join(', ')}`,
  ]
  return new Error(parts.filter(Boolean).join('\n\n'))
}

async function applyTogether(fixtures: readonly Fixture[], log: (line: string) => void): Promise<Deployments> {
  const deployments: Deployments = new Map()
  const crashed = await withSandbox({files: {'providers.tf': AZURERM_ONLY}}, async (sandbox) => {
    const batch = new Batch(sandbox, log)
    for (const fixture of fixtures) {
      const inputs = `output "oracle_inputs" {\nsensitive = true\nvalue = ${inputsText(fixture)}\n}\n`
      const call = `module "${fixture.name}" {\n  source = "./${fixture.name}"\n}\n`
      batch.add(fixture.name, {...moduleOf(fixture), 'inputs.tf': inputs}, call)
    }
    await batch.run('init')
    await batch.run('apply', '-auto-approve', '-parallelism=256')
    // A resource's state goes stale when a later one changes it, as an association does.
    await batch.run('apply', '-auto-approve', '-parallelism=256', '-refresh-only')

    const state: StateFile = batch.isEmpty ? undefined : JSON.parse(sandbox.read('terraform.tfstate'))
    const unclaimed = new Set(
      sandbox.arm.requests.filter((request) => !fixtures.some((fixture) => mentions(request, fixture))),
    )
    for (const fixture of fixtures) {
      const failed = batch.errors.has(fixture.name)
      deployments.set(
        fixture,
        failed ? failureOf(fixture, batch, sandbox.arm) : deploymentOf(fixture, state, sandbox.arm, unclaimed),
      )
    }
    return fixtures.filter(({name}) => batch.errors.get(name)?.some((error) => error.crashed))
  })
  if (crashed.length < 2) return deployments

  log(`azurerm crashed; looking for the cause among ${crashed.length} fixtures`)
  const halves = [0, 1].map((half) => crashed.filter((_, index) => index % 2 === half))
  const retried = await Promise.all(halves.map((half) => applyTogether(half, log)))
  return new Map([deployments, ...retried].flatMap((results) => [...results]))
}

/** Applies, in one run of real azurerm, the fixtures whose deployments are not cached. */
export async function deploy(fixtures: readonly Fixture[], log: (line: string) => void): Promise<Deployments> {
  const services = loadServices()
  const deployments: Deployments = new Map()
  for (const fixture of fixtures) {
    const cached = cachedDeployment(fixture, services)
    if (cached) deployments.set(fixture, cached)
  }
  const fresh = fixtures.filter((fixture) => !deployments.has(fixture))
  if (fresh.length === 0) return deployments

  log(`Applying with azurerm: ${fresh.map(({name}) => name).join(', ')}`)
  for (const [fixture, deployment] of await applyTogether(fresh, log)) {
    deployments.set(fixture, deployment)
    if (!(deployment instanceof Error)) cacheDeployment(fixture, deployment, services)
  }
  return deployments
}
