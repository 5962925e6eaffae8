import {readGenerated} from '../../blocks/read.js'
import {loadRenderer} from '../../blocks/templates.js'
import {statementEdits} from '../../blocks/write.js'
import {homeOf, type Module, type ModuleTree} from '../../config/module-tree.js'
import type {MissingGuard} from '../../convert/draft/draft.js'
import {guardTrees} from '../../convert/finish/guards.js'
import {tidy} from '../../convert/finish/leftovers.js'
import {type MendedHazard, mendTrees} from '../../convert/finish/mends/index.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import {isWithin} from '../../model/files/is-within.js'
import type {Outcome} from '../../model/run/outcome.js'
import {PARKED} from '../../pair/survey/aside.js'
import {bystanders, linksOut} from '../bystanders.js'
import {type Delivered, delivering, type DeliveryOptions} from '../deliver.js'
import {lockWithoutAzurerm} from '../root/lock.js'
import type {RootOptions} from '../root/options.js'
import {type Root, withRoot} from '../root/root.js'
import {appliedStates, type SeenState} from './applied.js'

export interface FinishSettings {
  /** Edits modules outside the root too. Say so only once every root that calls them has applied the move. */
  readonly sharedModules?: boolean
}

export interface FinishOptions extends DeliveryOptions, FinishSettings, RootOptions {}

export interface FinishResult extends Partial<Delivered> {
  readonly outcome: Outcome
  /** The workspaces whose states were seen to have applied the move. */
  readonly workspaces: readonly string[]
  /** How many blocks of each type were dropped. */
  readonly dropped: {readonly import: number; readonly removed: number}
  /** The folders of the modules that no longer name azurerm. */
  readonly freedOfAzurerm: readonly string[]
  /** The hazards that were taken out of code that an earlier release converted. */
  readonly mended: readonly MendedHazard[]
  /** The resources that gained a guard. */
  readonly guarded: readonly string[]
  /** The guards that could not be added safely. */
  readonly guards: readonly MissingGuard[]
  readonly edits: readonly FileEdit[]
  readonly diagnostics: readonly Diagnostic[]
}

const FINISH_MESSAGE = `Finish the move to azapi

Every state has applied it, so its imports and removed blocks are spent.`

/** The second pull request. It refuses while any state that it can see has not applied the first. */
export async function finish(options: FinishOptions): Promise<FinishResult> {
  return delivering(options, FINISH_MESSAGE, () => withRoot(options, (root) => finishTogether([root], options)))
}

/** As `finish`, for roots that may share modules, but writes nothing. */
export async function finishTogether(roots: readonly Root[], settings: FinishSettings = {}): Promise<FinishResult> {
  const seen = await appliedStates(roots)
  const treesWith = (pending: readonly FileEdit[]): Promise<ModuleTree[]> =>
    Promise.all(roots.map((root) => root.fullConfig(pending)))
  const trees = await treesWith([])
  const isOwn = (module: Module): boolean =>
    trees.some(({root}) => isWithin(homeOf(root.module), module.dir)) && linksOut(module, trees).length === 0
  const mayEdit = (module: Module): boolean => settings.sharedModules === true || isOwn(module)

  // Mends and guards come first, since the `removed` blocks help to tell which resources came from azurerm.
  const mended = mendTrees(trees, mayEdit)
  const guarded = guardTrees(mended.edits.length > 0 ? await treesWith(mended.edits) : trees, mayEdit)
  const render = await loadRenderer()
  const generated = [...new Map(trees.map(({root: {module}}) => [homeOf(module), module])).values()].map((module) => {
    const {statements, texts} = readGenerated(module)
    const moves = statements.moves.filter(({to}) => !to.name.endsWith(PARKED))
    return {statements, edits: statementEdits(module, {moves, removals: [], imports: []}, render, texts)}
  })
  const pending = combineEdits(
    mended.edits,
    guarded.edits,
    generated.flatMap((one) => one.edits),
  )
  const tidied = tidy(await treesWith(pending), mayEdit)
  const code = combineEdits(pending, tidied.edits)
  const edits = combineEdits(code, await lockEdits(seen, code))

  const count = (kind: 'imports' | 'removals'): number =>
    generated.reduce((sum, {statements}) => sum + statements[kind].length, 0)
  return {
    outcome: 'done',
    workspaces: [...new Set(seen.map(({name}) => name))].sort(),
    dropped: {import: count('imports'), removed: count('removals') + tidied.removedBlocks},
    freedOfAzurerm: tidied.freedOfAzurerm,
    mended: mended.mended,
    guarded: guarded.added,
    guards: guarded.missing,
    edits,
    diagnostics: [...leftForOthers(trees, mayEdit), ...bystanders(trees, edits)],
  }
}

async function lockEdits(seen: readonly SeenState[], pending: readonly FileEdit[]): Promise<FileEdit[]> {
  const edits: FileEdit[] = []
  for (const root of new Map(seen.map((one) => [one.root.dir, one.root])).values()) {
    const states = seen.flatMap((one) => (one.root.dir === root.dir ? one.state : []))
    edits.push(...lockWithoutAzurerm(root.dir, await root.fullConfig(pending), states))
  }
  return edits
}

/** A root that has not applied a `removed` block would destroy the resource once that block is gone. */
function leftForOthers(trees: readonly ModuleTree[], mayEdit: (module: Module) => boolean): Diagnostic[] {
  const modules = trees.flatMap(({nodes}) => nodes.map(({module}) => module))
  const left = modules
    .filter((module) => !module.downloaded && !mayEdit(module))
    .flatMap((module) => {
      const [link] = linksOut(module, trees)
      return link ?? (module.moved.length + module.removed.length > 0 ? module.dir : [])
    })
  return [...new Set(left)].map((file) => {
    const message = 'This code lies outside the root, so other roots may still need it as it is.'
    const remedy = 'Once all of them have applied the move, run again with --shared-modules.'
    return {severity: 'note', code: 'module-outside-root', message, remedy, place: {file}}
  })
}
