import {basename} from 'node:path'

import {textOf} from '../../config/declarations.js'
import {type CallDeclaration, type Declaration, isRewritable, type Module} from '../../config/module-tree.js'
import {type Block, type ObjectItem, stringArgument} from '../../hcl/syntax.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {azapiProvider} from '../draft/azapi-block.js'
import {argumentOf, newArgument, newBlock, withArgument} from '../draft/block.js'
import {type ModuleDraft, withAppended, withBlockEdited} from '../draft/draft.js'
import {azapiSettings, type Untranslated} from '../module/provider-settings.js'
import {originalOf, providerBlocks} from '../module/providers.js'
import type {Pass} from '../run.js'
import {NULL, sameText, variable} from '../term/build.js'
import type {ModuleScope} from '../term/module-scope.js'

/** Configures azapi as azurerm is configured, and passes it to the modules that need it. */
export const addProviders: Pass = (draft, {module, scope, estate, done}) => {
  const needing = [...module.calls.values()].filter(({name}) => {
    const callee = estate.calleeOf(module, name)
    return callee && done.get(callee)?.usesAzapi
  })
  if (draft.replacements.length === 0 && needing.length === 0 && !wasConverted(module)) return draft
  const configuresAzapi = needing.length > 0 && module.requiredProviders.has('azapi')
  return withTwins(needing.reduce(withAzapiPassed, {...draft, usesAzapi: true, configuresAzapi}), scope)
}

/** By an earlier run, perhaps from another root. */
function wasConverted({moved, removed, resources}: Module): boolean {
  const leavesAzurerm = [...moved, ...removed].some(
    ({from}) => from.kind === 'resource' && from.resource.type.startsWith('azurerm_'),
  )
  return leavesAzurerm && [...resources.values()].some(({type}) => type === 'azapi_resource')
}

/** Gives each configured azurerm provider an azapi twin. */
export function withTwins(draft: ModuleDraft, scope: ModuleScope): ModuleDraft {
  const aliasOf = ({block}: Declaration): string | undefined => stringArgument(block, 'alias')
  return providerBlocks(draft.module, 'azurerm').reduce((mirrored, provider) => {
    // Its twin belongs to the Terragrunt unit, and not to this module.
    if (provider.file.suppliedBy) return mirrored
    const twin = providerBlocks(draft.module, 'azapi').find((other) => aliasOf(other) === aliasOf(provider))
    const noted: ModuleDraft = {
      ...mirrored,
      diagnostics: [...mirrored.diagnostics, ...mismatches(provider, twin, scope)],
    }
    // An override file is often one person's own and never committed, so its settings stay in it.
    const parts = twin ? [] : [{...provider, block: originalOf(provider)}, ...provider.overrides]
    return parts.reduce((added, part) => withTwin(added, part, scope), noted)
  }, draft)
}

function withTwin(draft: ModuleDraft, provider: Declaration, scope: ModuleScope): ModuleDraft {
  const settings = [...azapiSettings(provider.block, scope).settings].map(([name, value]) => newArgument(name, value))
  if (settings.length === 0) return draft
  const twin = newBlock(['provider', 'azapi'], settings)
  const {syntax, path} = provider.file
  const added =
    syntax === 'native'
      ? withBlockEdited(draft, provider, (block) => [block, twin])
      : withAppended(draft, basename(path, '.json'), twin)
  return {...added, configuresAzapi: true}
}

export function mismatches(provider: Declaration, twin: Declaration | undefined, scope: ModuleScope): Diagnostic[] {
  const warning = (problem: Untranslated): Diagnostic => {
    return {severity: 'warning', code: 'provider-differs', ...problem, place: (twin ?? provider).place}
  }
  const {settings, untranslated} = azapiSettings(provider.block, scope)
  if (!twin) return untranslated.map(warning)
  const differing = ['environment', 'subscription_id', 'tenant_id'].filter(
    (name) => !sameText(settings.get(name) ?? NULL, argumentOf(twin.block, name) ?? NULL),
  )
  const message = `This azapi provider and its azurerm twin differ in ${differing.join(' and ')}.`
  const remedy = 'Make them agree, or the converted resources will be replaced.'
  return differing.length > 0 ? [warning({message, remedy})] : []
}

/** A `providers` map stops inheritance, so it must name azapi too. */
function withAzapiPassed(draft: ModuleDraft, call: CallDeclaration): ModuleDraft {
  const map = argumentOf(call.block, 'providers')
  if (map?.kind !== 'object' || !isRewritable(call)) return draft
  const twins = map.items
    .filter(({key}) => /^azurerm\b/.test(textOf(key)))
    .map(({key, value}): ObjectItem => ({key: azapiProvider(key), value: azapiProvider(value)}))
  const wanted = new Map(
    [{key: variable('azapi'), value: variable('azapi')}, ...twins].map((item) => [textOf(item.key), item]),
  )
  const missing = [...wanted].flatMap(([name, item]) => (call.providers?.has(name) ? [] : [item]))
  if (missing.length === 0) return draft
  const passing = (block: Block): Block =>
    withArgument(block, 'providers', {kind: 'object', items: [...map.items, ...missing], namesProviders: true})
  return {...withBlockEdited(draft, call, passing), configuresAzapi: true}
}
