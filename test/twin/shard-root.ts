// The root that runs a shard's trials. Those with the same code are instances of one module call.
import type {Json} from '../../src/model/json/json.js'
import {AZURERM_ONLY} from '../oracle/schema.js'
import {addressOf, type StateResource} from '../oracle/state-file.js'
import type {Files} from '../support/folder.js'
import {addressesIn, usesAzurerm} from './code.js'
import type {Trial} from './trial.js'
import {respelled} from './world.js'

export interface Member {
  readonly trial: Trial
  /** The clone's suffix, and its key in the call. */
  readonly mark: string
  readonly call: string
}

const moduleOf = ({call, mark}: Member) => `module.${call}["${mark}"]`

function requirements(code: string): string {
  const azurerm = /^ +azurerm = .*\n/m.exec(AZURERM_ONLY)?.[0]
  const azapi = 'azapi = { source = "Azure/azapi" }\n'
  return `required_providers {\n${usesAzurerm(code) ? azurerm : ''}${code.includes('azapi') ? azapi : ''}}\n`
}

function callFiles(call: string, members: readonly Member[]): Files {
  const {code = '', suffix = ''} = members[0]?.trial ?? {}
  const variables = [...addressesIn(code)].flatMap((address) => /^var\.(.*)/.exec(address)?.[1] ?? [])
  const live = members.filter(({trial}) => !trial.destroys)
  const inputs = live.map(({trial, mark}) => {
    const given = Object.fromEntries(variables.map((name) => [name, trial.inputs[name] ?? null]))
    return [mark, respelled(given, suffix, mark)]
  })
  const imports = live.flatMap((member) =>
    (member.trial.imports ?? []).map((text) =>
      text.replaceAll(suffix, member.mark).replace(/\bto\s*=\s*/, `$&${moduleOf(member)}.`),
    ),
  )
  const passed = variables.map((name) => `${name} = each.value.${name}\n`).join('')
  const head = `source = "./${call}"\nfor_each = jsondecode(file("${call}/inputs.json"))\nclone = each.key\n`
  return {
    [`${call}.tf`]: [`module "${call}" {\n${head}${passed}}\n`, ...imports].join('\n'),
    [`${call}/inputs.json`]: JSON.stringify(Object.fromEntries(inputs)),
    [`${call}/main.tf`]: code.replaceAll(suffix, '${var.clone}'),
    [`${call}/clone.tf`]: `terraform {\n${requirements(code)}}\n\nvariable "clone" {\ntype = string\n}\n`,
  }
}

export function rootFiles(members: readonly Member[], emulatorUrl: string): Files {
  const calls = [...new Set(members.map(({call}) => call))]
  const required = requirements([...new Set(members.map(({trial}) => trial.code))].join(''))
  // The conversion accepts the loss of this safeguard, and azurerm would wait ten minutes before it refused.
  const features = 'features {\nresource_group {\nprevent_deletion_if_contains_resources = false\n}\n}\n'
  const azurerm = required.includes('azurerm') ? `provider "azurerm" {\n${features}}\n` : ''
  const own = (call: string) => members.filter((member) => member.call === call)
  return Object.assign(
    {
      'providers.tf': `terraform {\nbackend "http" {\naddress = "${emulatorUrl}state"\n}\n${required}}\n${azurerm}`,
    },
    ...calls.map((call) => callFiles(call, own(call))),
  )
}

function withDependencies(resource: StateResource, change: (address: string) => string): StateResource {
  const instances = resource.instances.map((instance) => ({
    ...instance,
    dependencies: instance.dependencies?.map(change),
  }))
  return {...resource, instances}
}

/** A member's resources in the root's state. What a slice of the code lacks is left out, or it would be destroyed. */
export function placed(member: Member): StateResource[] {
  const {code, world, suffix, imports} = member.trial
  const declared = addressesIn(code)
  const kept = world.resources.filter((resource) => imports !== undefined || declared.has(addressOf(resource)))
  return respelled(kept, suffix, member.mark).map((resource) => ({
    ...withDependencies(resource, (address) => `module.${member.call}.${address}`),
    module: moduleOf(member),
  }))
}

/** The reverse of `placed`. */
export function takenOut(member: Member, all: readonly StateResource[]): StateResource[] {
  const own = all.filter(({module}) => module === moduleOf(member))
  return respelled(own, member.mark, member.trial.suffix).map((resource) => ({
    ...withDependencies(resource, (address) => address.replace(/^module\.\w+\./, '')),
    module: undefined,
  }))
}

export function stateOf(resources: readonly StateResource[]): Json {
  return {
    version: 4,
    terraform_version: '1.11.0',
    serial: 1,
    lineage: 'twin',
    outputs: {},
    resources,
  } as unknown as Json
}
