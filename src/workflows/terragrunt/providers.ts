import {basename} from 'node:path'

import type {Declaration, Module} from '../../config/module-tree.js'
import {azapiSettings} from '../../convert/module/provider-settings.js'
import {providerBlocks} from '../../convert/module/providers.js'
import {ModuleScope} from '../../convert/term/module-scope.js'
import {formatHcl} from '../../hcl/format.js'
import {parseHcl} from '../../hcl/parse.js'
import {printExpression} from '../../hcl/print.js'
import {attributeOf, type Block, type Expression, type HclFile, stringArgument} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'
import {AzshiftError} from '../../model/diagnostic.js'
import {textIfAny} from '../../model/files/text-if-any.js'

/** An azapi provider's settings, each as HCL. */
export type Twin = ReadonlyMap<string, string>

export const aliasOf = (block: Block): string | undefined => stringArgument(block, 'alias')

export function twinIn(module: Module, {block}: Declaration): Declaration | undefined {
  return providerBlocks(module, 'azapi').find((other) => aliasOf(other.block) === aliasOf(block))
}

export function twinFor(block: Block, module: Module): Twin {
  const {settings} = azapiSettings(block, new ModuleScope(module))
  return new Map([...settings].map(([name, value]) => [name, printExpression(value)]))
}

export function twinText(twin: Twin): string {
  return formatHcl(`provider "azapi" {\n${[...twin].map(([name, value]) => `${name} = ${value}\n`).join('')}}`)
}

/** Text that a heredoc gives back as it is. */
export const verbatim = (text: string): string => text.replaceAll(/([$%])\{/g, '$1$1{')

/** A twin whose values Terragrunt works out as it does azurerm's. */
export interface TemplatedTwin {
  readonly twin: Twin
  /** The include block whose locals it reads. */
  readonly reads?: {readonly label: string | undefined}
}

/**
 * The twin with the expressions of the `generate` block that gives azurerm, so that no value of one machine is frozen.
 * It is a guess from the block's text, and the caller has Terragrunt check it. There is one for each include that
 * may be the block's.
 */
export function templatedTwins(provider: Declaration, module: Module, config: HclFile): TemplatedTwin[] {
  const origin = module.unit?.generated.get(basename(provider.file.path))?.block
  const file = origin?.file === config.path ? config : parsed(origin?.file, textIfAny(origin?.file ?? ''))
  const block = file?.blocks.find(({type, labels}) => type === 'generate' && labels[0] === origin?.label)
  const contents = block && attributeOf(block, 'contents')?.value
  if (contents?.kind === 'literal') {
    return [{twin: new Map([...twinFor(provider.block, module)].map(([name, text]) => [name, verbatim(text)]))}]
  }
  if (contents?.kind !== 'template') return []

  const holes: Expression[] = []
  const outline = contents.parts.map((part) => {
    if (part.kind === 'text') return part.text
    return part.kind === 'interpolation' ? `azshift_hole_${holes.push(part.value) - 1}_` : ''
  })
  const azurerm = parsed('outline.tf', outline.join(''))?.blocks.find(
    (one) => one.type === 'provider' && one.labels[0] === 'azurerm' && aliasOf(one) === aliasOf(provider.block),
  )
  if (!azurerm) return []
  const filled = (prefix: string): Twin =>
    new Map(
      [...twinFor(azurerm, module)].map(([name, text]) => {
        const fill = (_: string, at: string): string => `\${${printExpression(withLocals(holes[Number(at)], prefix))}}`
        return [name, verbatim(text).replaceAll(/azshift_hole_(\d+)_/g, fill)]
      }),
    )
  const asItIs = filled('local')
  if (file === config || twinText(asItIs) === twinText(filled('include'))) return [{twin: asItIs}]
  return config.blocks
    .filter(({type}) => type === 'include')
    .map(({labels: [label]}) => ({twin: filled(['include', label ?? [], 'locals'].flat().join('.')), reads: {label}}))
}

function withLocals(expression: Expression | undefined, name: string): Expression {
  if (!expression) return {kind: 'literal', value: null}
  if (expression.kind === 'variable' && expression.name === 'local') return {kind: 'variable', name}
  return mapChildren(expression, (child) => withLocals(child, name))
}

function parsed(path: string | undefined, text: string | undefined): HclFile | undefined {
  try {
    return path === undefined || text === undefined ? undefined : parseHcl(path, text)
  } catch (error) {
    if (error instanceof AzshiftError) return undefined
    throw error
  }
}
