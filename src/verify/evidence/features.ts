import {azurermProviderOf, type FeatureSetting, featureSetting} from '../../config/features.js'
import {isJsonList, type Json} from '../../model/json/json.js'
import {stepInto, textAt, valueAt} from '../../model/json/json-path.js'
import type {ResourceChange} from '../../plan/plan.js'
import type {Inquiry} from './inquiry.js'

/** How the azurerm provider that held an instance sets a feature. */
export function formerFeature(feature: string, change: ResourceChange, inquiry: Inquiry): FeatureSetting {
  const {code, evidence} = inquiry
  const alias = formerAlias(change, inquiry)
  const key = alias === undefined ? 'azurerm' : `azurerm.${alias}`
  const summary = valueAt(evidence.plan.configuration.provider_config, [key, 'expressions'])
  const root = code.evaluation?.root
  // The files beside a saved plan may not be those that were planned.
  const provider = root && (code.isPlanned || !summary) ? providerAbove(change, alias, inquiry) : undefined
  if (!provider) return summarized(summary, feature)
  return provider.node.caller
    ? featureSetting(provider, feature)
    : featureSetting(provider, feature, (expression) => root?.evaluate(expression) ?? null)
}

/** The state names the configuration by its own alias, and not by the name under which a module was given it. */
function providerAbove({address}: ResourceChange, alias: string | undefined, {code}: Inquiry) {
  const nearest = code.evaluation?.nearestModule(address.module).node
  for (let node = nearest; node; node = node.caller?.node) {
    const found = azurermProviderOf(node, alias)
    if (found?.node === node) return found
  }
  return undefined
}

/** With no state, the azapi provider is taken for the twin of the azurerm one. */
function formerAlias(change: ResourceChange, inquiry: Inquiry): string | undefined {
  const stored = inquiry.stored(change)
  if (stored) return stored.provider.alias
  return /^azapi\.(.+)/.exec(textAt(inquiry.code.blockOf(change.address), 'provider_config_key') ?? '')?.[1]
}

function summarized(expressions: Json | undefined, feature: string): FeatureSetting {
  const written = ['features', ...feature.split('.')].reduce(
    (within, name) => stepInto(isJsonList(within) ? within[0] : within, name),
    expressions,
  )
  if (written === undefined) return 'unset'
  const value = stepInto(written, 'constant_value')
  return typeof value === 'boolean' ? value : 'unknown'
}
