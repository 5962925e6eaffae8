import {textOf} from '../../config/declarations.js'
import {ModuleEdit} from '../../config/module-edit.js'
import {
  type CallDeclaration,
  type Declaration,
  isRewritable,
  type Module,
  type ModuleTree,
} from '../../config/module-tree.js'
import {attributeOf, isReadOnly} from '../../hcl/syntax.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {Estate} from '../analysis/estate.js'
import {originalOf, providerBlocks} from '../module/providers.js'
import {isKnownFreeOfAzurerm, ownNeeds} from '../repository/azurerm-needs.js'

export interface Tidied {
  readonly removedBlocks: number
  /** The folders of the modules that no longer name azurerm. */
  readonly freedOfAzurerm: readonly string[]
  readonly edits: readonly FileEdit[]
}

/** Drops what only the move needed: its `removed` blocks, and azurerm wherever nothing uses it. */
export function tidy(
  trees: readonly ModuleTree[],
  mayEdit: (module: Module) => boolean,
  {keepsRemovals = false} = {},
): Tidied {
  const estate = Estate.of(trees)
  const stillUsing = new Set<Module>()
  const freedOfAzurerm: string[] = []
  const edits: FileEdit[] = []
  let removedBlocks = 0
  for (const module of estate.modules) {
    const isEditable = !module.downloaded && mayEdit(module)
    const edit = new ModuleEdit(module)
    const spent = isEditable && !keepsRemovals ? spentRemovals(module) : []
    for (const block of spent) edit.remove(block)
    removedBlocks += spent.length

    const callsUsing = [...module.calls.values()].filter((call) => {
      const callee = estate.calleeOf(module, call.name)
      return callee ? stillUsing.has(callee) : !isKnownFreeOfAzurerm(call)
    })
    const namesAzurerm = module.requiredProviders.has('azurerm') || providerBlocks(module, 'azurerm').length > 0
    const mustKeep = namesAzurerm && (!isEditable || !canDropAzurerm(module))
    if (mustKeep || ownNeeds(module).length > 0 || callsUsing.length > 0) stillUsing.add(module)
    for (const call of isEditable ? module.calls.values() : []) {
      if (!callsUsing.includes(call)) dropFromProviderMap(call, edit)
    }
    if (namesAzurerm && !stillUsing.has(module)) {
      dropAzurerm(module, edit)
      freedOfAzurerm.push(module.dir)
    }
    edits.push(...edit.fileEdits())
  }
  return {removedBlocks, freedOfAzurerm, edits}
}

function spentRemovals({removed}: Module): Declaration[] {
  return removed.filter((block) => {
    return (
      block.from.kind === 'resource' &&
      block.from.resource.type.startsWith('azurerm_') &&
      !block.destroy &&
      isRewritable(block)
    )
  })
}

function canDropAzurerm(module: Module): boolean {
  const required = module.requiredProviders.get('azurerm')
  const mapping = [...module.calls.values()].filter(({providers}) => providers)
  return (
    (!required || !isReadOnly(required.file)) && [...providerBlocks(module, 'azurerm'), ...mapping].every(isRewritable)
  )
}

function dropAzurerm(module: Module, edit: ModuleEdit): void {
  for (const provider of providerBlocks(module, 'azurerm')) {
    edit.remove({file: provider.file, block: originalOf(provider)})
  }
  for (const settings of module.settings) {
    const required = settings.block.blocks.find(({type}) => type === 'required_providers')
    const entry = required && attributeOf(required, 'azurerm')
    if (entry) edit.edit(settings).remove(entry.span)
  }
}

function dropFromProviderMap(call: CallDeclaration, edit: ModuleEdit): void {
  const map = attributeOf(call.block, 'providers')?.value
  for (const {key, value} of map?.kind === 'object' && isRewritable(call) ? map.items : []) {
    if (!/^azurerm\b/.test(textOf(key)) || !key.span || !value.span) continue
    const comma = /^[ \t]*,[ \t]*/.exec(call.file.text.slice(value.span.end, value.span.end + 80))?.[0] ?? ''
    edit.edit(call).remove({start: key.span.start, end: value.span.end + comma.length})
  }
}
