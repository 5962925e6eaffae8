import {isRewritable, type Module, type ModuleNode} from '../../config/module-tree.js'
import {printExpression} from '../../hcl/print.js'
import type {Block, Expression} from '../../hcl/syntax.js'
import {childrenOf, expressionsIn} from '../../hcl/walk.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {nameReadBy, readsOf} from '../analysis/reads.js'
import {argumentOf} from '../draft/block.js'
import {moduleDraft} from '../draft/draft.js'
import {withTerraformRaised} from '../passes/requirements.js'
import {printEdits} from '../print/module.js'

const callsProvider = (node: Expression): boolean =>
  (node.kind === 'call' && node.name.startsWith('provider::')) || childrenOf(node).some(callsProvider)

const validatesByOthers = (block: Block): boolean =>
  block.type === 'variable' && readsOf(block).some((read) => nameReadBy(read) !== `var.${block.labels[0]}`)

/** What converted code may hold, by the Terraform that brought it, newest first. */
const FEATURES: readonly (readonly [string, (block: Block) => boolean])[] = [
  [
    '1.11',
    (block) =>
      block.type === 'resource' && ['ignore_body_changes', 'sensitive_body'].some((name) => argumentOf(block, name)),
  ],
  ['1.9', validatesByOthers],
  ['1.8', (block) => expressionsIn(block).some(callsProvider)],
  ['1.8', (block) => block.type === 'moved' && new Set(readTypes(block)).size > 1],
  ['1.7', ({type}) => type === 'removed'],
]

const readTypes = (moved: Block): string[] =>
  expressionsIn(moved).flatMap((end) => /\baz(api|urerm)_/.exec(printExpression(end))?.[0] ?? [])

const ownModulesFrom = ({module, children}: ModuleNode): Module[] =>
  module.downloaded ? [] : [module, ...[...children.values()].flatMap(ownModulesFrom)]

/** Raises a module's `required_version` to what its code needs, and that of the modules below it. */
export function raiseTerraformFloor(node: ModuleNode): {edits: FileEdit[]; diagnostics: readonly Diagnostic[]} {
  const blocks = [...new Set(ownModulesFrom(node))].flatMap(({files}) => files.flatMap((file) => file.blocks))
  const [floor] = FEATURES.find(([, isUsedBy]) => blocks.some(isUsedBy)) ?? []
  const draft = node.module.settings
    .filter(isRewritable)
    .reduce(
      (sofar, settings) => (floor ? withTerraformRaised(sofar, settings, floor) : sofar),
      moduleDraft(node.module),
    )
  return {edits: printEdits(draft), diagnostics: draft.diagnostics}
}
