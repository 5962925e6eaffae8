import type {CarriedFeature} from '../../catalog/features/carried.js'
import {BASE_MAJOR} from '../../catalog/majors.js'
import {azurermProviderOf, featureExpression, type FeatureSetting, featureSetting} from '../../config/features.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import {type Expression, stringArgument} from '../../hcl/syntax.js'
import type {Estate} from '../analysis/estate.js'
import {providerAliasOf} from '../draft/candidate.js'
import type {ModuleRun} from '../run.js'
import {Assumptions} from '../term/assumptions.js'
import {FALSE, literal, reference} from '../term/build.js'
import {shaped} from '../term/shape.js'
import {substitute} from '../term/substitute.js'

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

/**
 * A carried feature's value within a module: a constant, the expression in its own provider block, or an input.
 * Undefined if it cannot be had there.
 */
export function featureValue(
  carried: CarriedFeature,
  alias: string | undefined,
  run: ModuleRun,
): Expression | undefined {
  const {module, estate, interfaces, context} = run
  const {feature, input} = carried
  const providers = estate.nodesOf(module).map((node) => azurermProviderOf(node, alias))
  const fallback = isOnByDefault(carried, run)
  const settings = new Set(
    providers.map((provider) => {
      const setting = provider ? featureSetting(provider, feature) : 'unset'
      return setting === 'unset' ? fallback : setting
    }),
  )
  const [sole] = settings
  const constant = settings.size === 1 && typeof sole === 'boolean' ? literal(sole) : undefined
  const written = providers.map((provider) => provider && featureExpression(provider, feature))
  if (written.includes('unknown')) return undefined
  const isOwn = providers.every((provider) => provider?.node.module === module)
  // Terragrunt gives each unit its own provider block, so what is known of one is an input of the source that they share.
  const isOfUnits = module.unit !== undefined && interfaces.of(module).isCallable
  if (isOwn && isOfUnits && settings.has('unknown')) return undefined
  if (isOwn && !isOfUnits) {
    const given = (): Expression => substitute(written[0] as Expression, run.scope.bindings)
    return constant ?? Assumptions.NONE.orElse(given(), () => literal(fallback))
  }
  const hasUnseenCallers = context.isForConsumers === true || estate.isShared(module)
  if (constant && !hasUnseenCallers) return constant
  if (!input) return context.isForConsumers ? FALSE : constant
  const canAsk = alias === undefined && !interfaces.of(module).isFixed && !isTaken(input, module)
  return canAsk ? shaped(reference('var', input.name), {type: 'bool', nullable: false}) : constant
}

export function isOnByDefault({onIn}: CarriedFeature, {module, context}: ModuleRun): boolean {
  return onIn.includes(context.dialect?.majorOf(module) ?? BASE_MAJOR)
}

/** Whether the module has this input from an earlier run. */
export function declares(input: NonNullable<CarriedFeature['input']>, {variables}: Module): boolean {
  const declared = variables.get(input.name)
  return declared !== undefined && stringArgument(declared.block, 'description') === input.description
}

const isTaken = (input: NonNullable<CarriedFeature['input']>, module: Module): boolean =>
  module.variables.has(input.name) && !declares(input, module)
