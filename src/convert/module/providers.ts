import {basename} from 'node:path'

import {textOf} from '../../config/declarations.js'
import type {ModuleEdit} from '../../config/module-edit.js'
import {type CallDeclaration, type Declaration, isRewritable, type Module} from '../../config/module-tree.js'
import {printAssignment, printExpression} from '../../hcl/print.js'
import {attributeOf, type Expression, stringArgument} from '../../hcl/syntax.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {isLiteral, literal, sameText, TRUE} from '../term/build.js'
import {binary} from '../term/fold-constants.js'

/** The settings that mean the same in both providers. azapi inherits none of them. */
const SHARED = new Set(
  `alias auxiliary_tenant_ids client_certificate client_certificate_password client_certificate_path client_id
  client_id_file_path client_secret client_secret_file_path disable_correlation_request_id
  disable_terraform_partner_id environment oidc_request_token oidc_request_url oidc_token oidc_token_file_path
  partner_id skip_provider_registration subscription_id tenant_id use_aks_workload_identity use_cli use_msi
  use_oidc`.split(/\s+/),
)

const aliasOf = ({block}: Declaration): string | undefined => stringArgument(block, 'alias')

export function providerBlocks(module: Module, name: string): Declaration[] {
  return module.providers.filter(({block}) => block.labels[0] === name)
}

function mirroredSetting(name: string, value: Expression): string[] {
  if (SHARED.has(name)) return [printAssignment(name, value)]
  if (name === 'ado_pipeline_service_connection_id') return [printAssignment('oidc_azure_service_connection_id', value)]
  const skips = name === 'resource_provider_registrations' ? binary('==', value, literal('none')) : undefined
  return skips && !isLiteral(skips, false) ? [printAssignment('skip_provider_registration', skips)] : []
}

/** Gives each configured azurerm provider an azapi twin. Returns whether it wrote any. */
export function mirrorProviders(
  module: Module,
  edit: ModuleEdit,
  rewrite: (value: Expression) => Expression,
  diagnostics: Diagnostic[],
): boolean {
  const mirrored = providerBlocks(module, 'azurerm').filter((provider) => {
    const twin = providerBlocks(module, 'azapi').find((other) => aliasOf(other) === aliasOf(provider))
    diagnostics.push(...mismatches(provider, twin))
    // An override file is often one person's own and never committed, so its settings stay in it.
    const parts = [{file: provider.file, block: originalOf(provider)}, ...provider.overrides].map((part) => {
      const lines = part.block.attributes.flatMap(({name, value}) => mirroredSetting(name, rewrite(value)))
      return {...part, lines: [...new Set(lines)]}
    })
    const needed = twin ? [] : parts.filter(({lines}) => lines.length > 0)
    for (const {file, block, lines} of needed) {
      const text = `provider "azapi" {\n${lines.join('\n')}\n}`
      if (file.syntax === 'native') edit.addAfter({file, block}, text)
      else edit.addTo(basename(file.path).replace(/\.json$/, ''), text)
    }
    return needed.length > 0
  })
  return mirrored.length > 0
}

/** The block as it stands in its file, with no override merged in. */
export function originalOf({file, block}: Declaration): Declaration['block'] {
  return file.blocks.find(({span}) => span === block.span) ?? block
}

function mismatches(provider: Declaration, twin: Declaration | undefined): Diagnostic[] {
  const warning = (message: string, remedy: string): Diagnostic => {
    return {severity: 'warning', code: 'provider-differs', message, remedy, place: (twin ?? provider).place}
  }
  const setting = (one: Declaration, name: string): Expression => attributeOf(one.block, name)?.value ?? TRUE
  if (!twin) {
    const message = "azapi has no equivalent of azurerm's metadata_host."
    return attributeOf(provider.block, 'metadata_host')
      ? [warning(message, "Name that cloud in the azapi provider's endpoint.")]
      : []
  }
  const differing = ['environment', 'subscription_id', 'tenant_id'].filter(
    (name) => !sameText(setting(provider, name), setting(twin, name)),
  )
  const message = `This azapi provider and its azurerm twin differ in ${differing.join(' and ')}.`
  return differing.length > 0 ? [warning(message, 'Make them agree, or the converted resources will be replaced.')] : []
}

/** A `providers` map stops inheritance, so it must name azapi too. Returns whether it was changed. */
export function mirrorProviderMap(call: CallDeclaration, edit: ModuleEdit): boolean {
  const map = attributeOf(call.block, 'providers')
  if (!call.providers || map?.value.kind !== 'object' || !isRewritable(call)) {
    return false
  }
  const twin = (name: string): string => name.replace(/^azurerm\b/, 'azapi')
  const wanted = new Map([['azapi', 'azapi']])
  for (const {key, value} of map.value.items) {
    if (/^azurerm\b/.test(textOf(key))) wanted.set(twin(textOf(key)), twin(textOf(value)))
  }
  const lines = [...wanted].filter(([key]) => !call.providers?.has(key)).map(([key, value]) => `${key} = ${value}`)
  if (lines.length === 0) return false

  const inner = printExpression(map.value).slice(1, -1)
  const old = inner.includes('\n') ? inner.trimEnd() : `\n${inner.trim().replaceAll(/,\s*/g, '\n')}`.trimEnd()
  edit.edit(call).replaceValue(map, `{${old}\n${lines.join('\n')}\n}`)
  return true
}
