// Large estates, made of copies of fixtures/estate, so that each instance is as real azurerm stored it.
import {readFileSync} from 'node:fs'
import {join} from 'node:path'

import {convert} from '../src/workflows/convert/convert.js'
import {type Files, fixture, readFiles} from '../test/support/index.js'
import {PAID} from '../test/support/paid.js'
import {withFolder} from '../test/support/scratch.js'

interface StoredResource {
  readonly name: string
  readonly instances: readonly {readonly index_key?: unknown; readonly attributes: Record<string, unknown>}[]
}

const CODE = readFileSync(fixture('estate/main.tf'), 'utf8')
const STATE: {resources: StoredResource[]} = JSON.parse(readFileSync(fixture('estate/terraform.tfstate'), 'utf8'))
const SETTINGS = CODE.slice(0, CODE.indexOf('resource "'))
const BLOCKS = CODE.slice(SETTINGS.length)
const GROUP = 'rg-one'
const INSTANCES = STATE.resources.flatMap(({instances}) => instances).length

function copyNames(wanted: number, perCopy: number): string[] {
  return Array.from({length: Math.ceil(wanted / perCopy)}, (_, at) => `s${at}`)
}

/** Each copy lies in a resource group of its own. */
function stateOf(copies: readonly string[], placed: (resource: StoredResource, copy: string) => object): string {
  const stored = JSON.stringify(STATE.resources)
  const resources = copies.flatMap((copy) =>
    JSON.parse(stored.replaceAll(GROUP, `rg-${copy}`)).map((resource: StoredResource) => placed(resource, copy)),
  )
  return JSON.stringify({...STATE, resources}, undefined, 2)
}

/** One root module with this many azurerm blocks in one file, and its state. */
export function flatEstate(blocks: number): Files {
  const copies = copyNames(blocks, STATE.resources.length)
  const labels = /(azurerm_\w+(?:\.|" ")\w+)/g
  const code = copies.map((copy) => BLOCKS.replace(labels, `$1_${copy}`).replace(GROUP, `rg-${copy}`))
  return {
    'main.tf': SETTINGS + code.join(''),
    'terraform.tfstate': stateOf(copies, (resource, copy) => ({...resource, name: `${resource.name}_${copy}`})),
  }
}

/** An azurerm state of this many instances, under a for_each module that is now azapi and ships no moves. */
export async function upgradedEstate(instances: number): Promise<Files> {
  const copies = copyNames(instances, INSTANCES)
  const call = `module "stack" {\n  source = "./stack"\n  for_each = toset(${JSON.stringify(copies)})\n  name = each.key\n}\n`
  const stack = `variable "name" {\n  type = string\n}\n${BLOCKS.replace(GROUP, 'rg-${var.name}')}`
  const code = await withFolder({'main.tf': SETTINGS + call, 'stack/main.tf': stack}, async (dir) => {
    await convert({dir, ...PAID})
    const converted = readFileSync(join(dir, 'stack/main.tf'), 'utf8')
    return {...readFiles(dir), 'stack/main.tf': converted.replace(/^(?:moved|removed) \{$[^]*?^\}\n/gm, '')}
  })
  const state = stateOf(copies, (resource, copy) => ({module: `module.stack["${copy}"]`, ...resource}))
  return {...code, 'terraform.tfstate': state}
}

/** The state of `upgradedEstate` with nothing but each instance's id and name, so that parsing it is as cheap as it can be. */
export function bareState(instances: number): string {
  return stateOf(copyNames(instances, INSTANCES), (resource, copy) => ({
    module: `module.stack["${copy}"]`,
    ...resource,
    instances: resource.instances.map(({index_key, attributes: {id, name}}) => ({index_key, attributes: {id, name}})),
  }))
}
