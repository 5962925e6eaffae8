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
import {isLiteral, mentions, unwrapped} from '../term/build.js'

const callsProvider = (node: Expression): boolean =>
  (node.kind === 'call' && node.name.startsWith('provider::')) || childrenOf(node).some(callsProvider)

const validatesByOthers = (block: Block): boolean =>
  block.type === 'variable' && readsOf(block).some((read) => nameReadBy(read) !== `var.${block.labels[0]}`)

/** Earlier versions refuse a write-only argument only once it has a value, so one that waits for an input is free. */
function writesOnly(block: Block): boolean {
  const given = argumentOf(block, 'ignore_body_changes')
  const ignored = given && unwrapped(given)
  const isOptional =
    ignored?.kind === 'conditional' && isLiteral(ignored.otherwise, null) && mentions(ignored.condition, 'var')
  return block.type === 'resource' && Boolean(argumentOf(block, 'sensitive_body') ?? (ignored && !isOptional))
}

/** What converted code may hold, by the Terraform that brought it, newest first. */
const FEATURES: readonly (readonly [string, (block: Block) => boolean])[] = [
  ['1.11', writesOnly],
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
