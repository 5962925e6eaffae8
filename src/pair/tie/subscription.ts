import {textOf} from '../../config/declarations.js'
import type {Evaluation} from '../../config/evaluate/evaluation.js'
import {declarationAt, type Module, type ModuleNode, nodeAt} from '../../config/module-tree.js'
import {parseExpression} from '../../hcl/parse.js'
import {attributeOf, type Block, type Expression, stringArgument} from '../../hcl/syntax.js'
import type {ResourceAddress} from '../../model/address.js'
import {remembered} from '../../model/collections/remembered.js'
import {CLIENT_PROVIDERS, subscriptionReference} from '../../model/statements.js'

const references = new Map<string, Expression>()

/** By a name such as `azurerm.hub`. */
function providerBlock({providers}: Module, name: string): Block | undefined {
  const nameOf = (block: Block): string => [block.labels[0], stringArgument(block, 'alias') ?? []].flat().join('.')
  return providers.find(({block}) => nameOf(block) === name)?.block
}

/** What the root calls a module's provider. Undefined if a module on the way configures it itself. */
function nameInRoot({module, caller}: ModuleNode, name: string): string | undefined {
  if (!caller) return name
  if (providerBlock(module, name)?.attributes.some((argument) => argument.name !== 'alias')) return undefined
  return nameInRoot(caller.node, caller.call.providers?.get(name) ?? name)
}

/** An expression of the root for the subscription that an instance's provider works in. */
export function subscriptionOf({tree, root}: Evaluation, address: ResourceAddress): Expression | undefined {
  const node = nodeAt(tree, address.module)
  const declaration = declarationAt(tree, address)
  const named = declaration && attributeOf(declaration.block, 'provider')?.value
  const name = node && nameInRoot(node, named ? textOf(named) : address.type.replace(/_.*/, ''))
  if (name === undefined) return undefined
  const {module} = tree.root
  const settingOf = (provider: string): Expression | undefined => {
    const block = providerBlock(module, provider)
    return block && attributeOf(block, 'subscription_id')?.value
  }
  const setting = settingOf(name)
  const value = setting && root.evaluate(setting)
  if (typeof value === 'string' && value !== '') return setting

  // The environment decides, and does so alike for any provider that is told the same.
  const asked = CLIENT_PROVIDERS.find((provider) => {
    const hasOnlyAliases = module.providers.some(({block}) => block.labels[0] === provider)
    const isImplied = provider === 'azapi' && module.requiredProviders.has(provider) && !hasOnlyAliases
    const isKnown = provider === 'azurerm' || module.requiredProviders.has(provider)
    const theirs = settingOf(provider)
    return (
      isKnown &&
      (isImplied || providerBlock(module, provider)) &&
      (theirs && textOf(theirs)) === (setting && textOf(setting))
    )
  })
  return asked && remembered(references, subscriptionReference(asked), parseExpression)
}
