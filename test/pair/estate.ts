import {mkdtempSync, realpathSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'

import {formatAddress, formatModuleAddress, parseAddress} from '../../src/model/address.js'
import {AzshiftError, type Diagnostic} from '../../src/model/diagnostic.js'
import {generate, type GenerateOptions, type GenerateResult} from '../../src/workflows/generate/generate.js'
import {type Files, readFiles, writeFiles} from '../support/folder.js'

export const SUBSCRIPTION = '/subscriptions/11111111-1111-1111-1111-111111111111'
export const GROUP = `${SUBSCRIPTION}/resourceGroups/rg`
export const VNET = `${GROUP}/providers/Microsoft.Network/virtualNetworks/vnet`
export const NSG = `${GROUP}/providers/Microsoft.Network/networkSecurityGroups/nsg`
export const SUBNETS = 'Microsoft.Network/virtualNetworks/subnets@2024-05-01'

export const subnetId = (name: string) => `${VNET}/subnets/${name}`

/** Attributes by address. Text stands for `{id}`. */
export type Instances = Record<string, object | string>

export function stateOf(instances: Instances): string {
  const resources = new Map<string, {instances: object[]}>()
  for (const [text, given] of Object.entries(instances)) {
    const address = parseAddress(text)
    if (!address) throw new Error(`Not an address: ${text}`)
    const {module, mode, type, name, key} = address
    const provider = `provider["registry.terraform.io/${type.startsWith('azapi') ? 'azure' : 'hashicorp'}/${type.split('_')[0]}"]`
    const id = formatAddress({...address, key: undefined})
    const resource = resources.get(id) ?? {
      module: formatModuleAddress(module) || undefined,
      mode,
      type,
      name,
      provider,
      instances: [],
    }
    const {status, ...attributes} = (typeof given === 'string' ? {id: given} : given) as {status?: string}
    resource.instances.push({index_key: key, status, schema_version: 0, attributes})
    resources.set(id, resource)
  }
  return JSON.stringify({
    version: 4,
    terraform_version: '1.11.0',
    serial: 1,
    lineage: 'x',
    resources: [...resources.values()],
  })
}

export function block(label: string, type: string, name: string, parent: string, more = ''): string {
  return `resource "azapi_resource" "${label}" {\n type = "${type}"\n name = ${name}\n parent_id = ${parent}\n ${more}\n}\n`
}

export const subnet = (label: string, name: string, more = '') => block(label, SUBNETS, name, `"${VNET}"`, more)

export const moved = (from: string, to: string) => `moved {\n from = ${from}\n to = ${to}\n}\n`

export const removed = (from: string) => `removed {\n from = ${from}\n lifecycle {\n destroy = false\n }\n}\n`

export const call = (name: string, more = '', source = name) =>
  `module "${name}" {\n source = "./${source}"\n ${more}\n}\n`

/** A root in a temporary folder, which `generate --offline` can be run on again and again. */
export class Estate {
  readonly dir = realpathSync(mkdtempSync(join(tmpdir(), 'azshift-estate-')))

  set(files: Files, state?: Instances): this {
    writeFiles(this.dir, {...files, ...(state && {'terraform.tfstate': stateOf(state)})})
    return this
  }

  generate(options: Partial<GenerateOptions> = {}): Promise<GenerateResult> {
    return generate({dir: this.dir, offline: true, ...options})
  }

  /** The errors of a run that must fail and change nothing. */
  async refusal(options: Partial<GenerateOptions> = {}): Promise<readonly Diagnostic[]> {
    const before = JSON.stringify(readFiles(this.dir))
    const error: unknown = await this.generate(options).then(
      () => new Error('The run did not fail.'),
      (thrown) => thrown,
    )
    if (!(error instanceof AzshiftError)) throw error
    if (JSON.stringify(readFiles(this.dir)) !== before) throw new Error('The failed run changed a file.')
    return error.diagnostics
  }

  file(name: string): string | undefined {
    return readFiles(this.dir)[name]
  }

  /** The generated blocks, one a line: `a -> b`, `forget a` or `import a`. */
  blocks(): string[] {
    const text = `${this.file('azshift.moved.tf') ?? ''}${this.file('azshift.imports.tf') ?? ''}`.replaceAll('\r', '')
    return [...text.matchAll(/^(moved|removed|import) \{\n([\s\S]*?)^\}/gm)].map(([, type, body = '']) => {
      const [from, to] = ['from', 'to'].map((name) => new RegExp(`^ +${name} += (.*)`, 'm').exec(body)?.[1])
      return {moved: `${from} -> ${to}`, removed: `forget ${from}`}[type ?? ''] ?? `import ${to}`
    })
  }
}

export async function withEstate<T>(files: Files, state: Instances, work: (estate: Estate) => Promise<T>): Promise<T> {
  const estate = new Estate().set({'provider.tf': 'provider "azurerm" {}\n', ...files}, state)
  try {
    return await work(estate)
  } finally {
    rmSync(estate.dir, {force: true, recursive: true})
  }
}
