import {basename} from 'node:path'

import {textOf} from '../../config/declarations.js'
import type {ModuleEdit} from '../../config/module-edit.js'
import {type CallDeclaration, type Declaration, isRewritable, type Module} from '../../config/module-tree.js'
import {printAssignment, printExpression} from '../../hcl/print.js'
import {attributeOf, type Expression, stringArgument} from '../../hcl/syntax.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {NULL, sameText} from '../term/build.js'
import {ModuleScope} from '../term/module-scope.js'
import {azapiSettings, type Untranslated} from './provider-settings.js'

const aliasOf = ({block}: Declaration): string | undefined => stringArgument(block, 'alias')

export function providerBlocks(module: Module, name: string): Declaration[] {
  return module.providers.filter(({block}) => block.labels[0] === name)
}

/** Gives each configured azurerm provider an azapi twin. Returns whether it wrote any. */
export function mirrorProviders(
  module: Module,
  edit: ModuleEdit,
  rewrite: (value: Expression) => Expression,
  diagnostics: Diagnostic[],
): boolean {
  const scope = new ModuleScope(module)
  const mirrored = providerBlocks(module, 'azurerm').filter((provider) => {
    const twin = providerBlocks(module, 'azapi').find((other) => aliasOf(other) === aliasOf(provider))
    diagnostics.push(...mismatches(provider, twin, scope))
    // An override file is often one person's own and never committed, so its settings stay in it.
    const parts = [{file: provider.file, block: originalOf(provider)}, ...provider.overrides].map((part) => {
      const {settings} = azapiSettings(part.block, scope)
      return {...part, lines: [...settings].map(([name, value]) => printAssignment(name, rewrite(value)))}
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

function mismatches(provider: Declaration, twin: Declaration | undefined, scope: ModuleScope): Diagnostic[] {
  const warning = (problem: Untranslated): Diagnostic => {
    return {severity: 'warning', code: 'provider-differs', ...problem, place: (twin ?? provider).place}
  }
  const {settings, untranslated} = azapiSettings(provider.block, scope)
  if (!twin) return untranslated.map(warning)
  const differing = ['environment', 'subscription_id', 'tenant_id'].filter(
    (name) => !sameText(settings.get(name) ?? NULL, attributeOf(twin.block, name)?.value ?? NULL),
  )
  const message = `This azapi provider and its azurerm twin differ in ${differing.join(' and ')}.`
  const remedy = 'Make them agree, or the converted resources will be replaced.'
  return differing.length > 0 ? [warning({message, remedy})] : []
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
