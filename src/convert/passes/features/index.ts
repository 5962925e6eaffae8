import {shortType} from '../../../catalog/entries.js'
import {CARRIED_FEATURES, type CarriedFeature} from '../../../catalog/features/carried.js'
import {mayBeOn} from '../../../catalog/features/safeguards.js'
import {UNCARRIED_FEATURES} from '../../../catalog/features/uncarried.js'
import {ON_EVERY_DESTROY} from '../../../catalog/features/unconditional.js'
import {blockIdOf, type ResourceDeclaration} from '../../../config/module-tree.js'
import type {Expression} from '../../../hcl/syntax.js'
import type {Diagnostic} from '../../../model/diagnostic.js'
import {withSetting} from '../../draft/block.js'
import {providerAliasOf} from '../../draft/candidate.js'
import {type ModuleDraft, type Replacement, resourceOf, withOwnBlock} from '../../draft/draft.js'
import {featureSettings, featureValue} from '../../module/features.js'
import type {ModuleRun, Pass} from '../../run.js'
import {fromJson, isLiteral, NULL, TRUE} from '../../term/build.js'
import {conditional} from '../../term/fold-constants.js'
import {withAction} from './actions.js'

/** Has the new blocks do on destroy what azurerm's `features` made it do, and says what they cannot. */
export const carryFeatures: Pass = (draft, run) =>
  draft.replacements.reduce((sofar, replacement, at) => {
    const resource = resourceOf(replacement)
    const carried = CARRIED_FEATURES.filter(({types}) => types.includes(shortType(resource.type)))
    return carried.reduce(
      (one, feature) => withFeature(one, at, feature, run),
      withUncarried(withUnconditional(sofar, at), resource, run),
    )
  }, draft)

function withFeature(draft: ModuleDraft, at: number, carried: CarriedFeature, run: ModuleRun): ModuleDraft {
  const replacement = draft.replacements[at] as Replacement
  const {feature, action, parameter = ''} = carried
  const resource = resourceOf(replacement)
  const isOn = featureValue(carried, providerAliasOf(resource), run)
  if (!isOn) {
    const reason = `Its destroy follows ${feature} in azurerm's features, which its module cannot be told. Make that one constant.`
    return {...draft, objections: [...draft.objections, {resource, code: 'provider', reason}]}
  }
  if (isLiteral(isOn, false)) return draft
  const changed = action
    ? withAction(replacement, action, isOn, run.labels)
    : withParameter(replacement, parameter, isOn)
  return {...draft, replacements: draft.replacements.with(at, changed)}
}

function withUnconditional(draft: ModuleDraft, at: number): ModuleDraft {
  const replacement = draft.replacements[at] as Replacement
  const {parameter} = ON_EVERY_DESTROY[shortType(resourceOf(replacement).type)] ?? {}
  if (!parameter) return draft
  return {...draft, replacements: draft.replacements.with(at, withParameter(replacement, parameter, TRUE))}
}

function withParameter(replacement: Replacement, parameter: string, isOn: Expression): Replacement {
  const value = conditional(isOn, fromJson({[parameter]: ['true']}), NULL)
  return withOwnBlock(replacement, (own) => withSetting(own, 'delete_query_parameters', value))
}

function withUncarried(draft: ModuleDraft, resource: ResourceDeclaration, {module, estate}: ModuleRun): ModuleDraft {
  const differing = UNCARRIED_FEATURES.filter(
    (one) =>
      one.types.includes(shortType(resource.type)) &&
      featureSettings(one.feature, resource, module, estate).some((setting) => mayBeOn(one, setting)),
  )
  if (differing.length === 0) return draft
  const objections = differing
    .filter(({stays}) => stays)
    .map(({message}) => ({resource, code: 'unsupported', reason: message}) as const)
  const warnings = differing.map(({message}): Diagnostic => {
    return {
      severity: 'warning',
      code: 'behaviour-differs',
      message,
      address: blockIdOf(resource),
      place: resource.place,
    }
  })
  return {...draft, objections: [...draft.objections, ...objections], diagnostics: [...draft.diagnostics, ...warnings]}
}
