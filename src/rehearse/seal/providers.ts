import type {Module} from '../../config/module-tree.js'
import {attributeOf, type Block} from '../../hcl/syntax.js'
import {asTraversal} from '../../hcl/walk.js'

const COMMON = ['alias', 'for_each', 'version']

/**
 * The providers that run, each with the settings that it keeps. Any other setting may be a credential or an endpoint.
 * The two for Azure reach only the emulator, and the rest only compute.
 */
const RUNNING: Readonly<Partial<Record<string, readonly string[]>>> = {
  'azure/azapi': [
    ...COMMON,
    'default_location',
    'default_name',
    'default_tags',
    'disable_default_output',
    'ignore_no_op_changes',
    'maximum_busy_retry_attempts',
  ],
  'builtin/terraform': COMMON,
  'hashicorp/azurerm': [...COMMON, 'features', 'storage_use_azuread'],
  'hashicorp/null': COMMON,
  'hashicorp/random': COMMON,
  'hashicorp/time': COMMON,
  'hashicorp/tls': COMMON,
}

/** Types of those providers that call an address which the code names. */
const REACHING_OUT = ['azapi_data_plane_resource', 'terraform_remote_state', 'tls_certificate']

/** Undefined for a provider that may not run. The source may have any host, since mirrors have their own. */
export function settingsKeptBy(source: string): readonly string[] | undefined {
  const [type = '', namespace = 'hashicorp'] = source.toLowerCase().split('/').reverse()
  return RUNNING[`${namespace === 'opentofu' ? 'hashicorp' : namespace}/${type}`]
}

export function sourceOf(name: string, {requiredProviders}: Module): string {
  return requiredProviders.get(name)?.source ?? (name === 'terraform' ? 'builtin/terraform' : name)
}

export const mayRun = (name: string, module: Module): boolean => settingsKeptBy(sourceOf(name, module)) !== undefined

export function typeMayRun(type: string, module: Module, provider = type.split('_')[0] ?? ''): boolean {
  return mayRun(provider, module) && !REACHING_OUT.includes(type)
}

/** For a `resource`, a `data` or an `ephemeral` block. */
export function blockMayRun(block: Block, module: Module): boolean {
  const named = attributeOf(block, 'provider')
  return typeMayRun(block.labels[0] ?? '', module, named && asTraversal(named.value)?.root)
}
