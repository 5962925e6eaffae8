import {azurermProviderOf, type FeatureSetting, featureSetting} from '../../config/features.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import type {Estate} from '../analysis/estate.js'
import {providerAliasOf} from '../draft/candidate.js'

/** Each setting that a feature has for a resource, over the places where its module is used. */
export function featureSettings(
  feature: string,
  resource: ResourceDeclaration,
  module: Module,
  estate: Estate,
): FeatureSetting[] {
  const settings = estate.nodesOf(module).map((node) => {
    const provider = azurermProviderOf(node, providerAliasOf(resource))
    return provider ? featureSetting(provider, feature) : 'unset'
  })
  return [...new Set(settings)]
}
