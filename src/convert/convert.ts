import type {ModuleTree} from '../config/module-tree.js'
import {combineEdits} from '../model/files/file-edit.js'
import {Callers} from './analysis/callers.js'
import {Estate} from './analysis/estate.js'
import {objectionsTo} from './check.js'
import type {ModuleDraft} from './draft/draft.js'
import {Interfaces} from './module/inputs.js'
import {type Converted, summarize} from './outcome.js'
import {styleCode, styleWrites} from './passes/avm/index.js'
import {sharePurgeTriggers} from './passes/features/triggers.js'
import {addChildGuards, addGuards, noteMissingGuards} from './passes/guards/index.js'
import {deferTimeouts} from './passes/guards/waits.js'
import {hoist} from './passes/hoisting/index.js'
import {draftModules} from './pipeline.js'
import {unpaidIn} from './price/unpaid.js'
import {printModule} from './print/module.js'
import type {Run} from './run.js'
import {Selection} from './selection.js'
import type {ConvertContext} from './settings.js'

/** Rewrites the azurerm blocks of one or more trees as azapi. A folder that several of them call is converted once. */
export function convertTrees(
  trees: readonly ModuleTree[],
  context: ConvertContext,
): Converted & {drafts: ModuleDraft[]} {
  const estate = Estate.of(trees)
  noteReadsByCallers(estate, context)
  const interfaces = new Interfaces(estate, context.keepInputs ?? false, context.isExample)
  const callers = new Callers([...estate.nodes, ...(context.examples ?? []).flatMap(({nodes}) => nodes)], (top) => {
    const isModule = context.isForConsumers && estate.modules.includes(top)
    return isModule ? undefined : (context.deployment.runsOf?.(top) ?? [{variables: new Map(), workspace: 'default'}])
  })
  const run: Run = {estate, callers, context, interfaces, selection: Selection.of(estate, context)}
  const drafts = soundDrafts(run)
  const edits = combineEdits(drafts.flatMap((draft) => printModule(draft, context.render)))
  return {...summarize(drafts, run), edits, drafts}
}

function noteReadsByCallers(estate: Estate, {readByCallers}: ConvertContext): void {
  for (const module of readByCallers ? estate.modules : []) {
    for (const resource of module.resources.values()) {
      for (const name of readByCallers?.(resource, module) ?? []) estate.flow.wholeUseOf(resource).reads.add(name)
    }
  }
}

/** Each objection takes a block out, so this ends. */
function soundDrafts(run: Run): ModuleDraft[] {
  const plain = draftModules(run)
  const guarded = run.context.guards
    ? addGuards(styleWrites(plain, run), run.estate)
    : addChildGuards(plain, run.estate).map(noteMissingGuards)
  const hoisted = guarded.map((draft) => hoist(sharePurgeTriggers(draft), run.selection.scopeOf(draft.module)))
  const drafts = styleCode(hoisted, run)
  const faults = run.selection.blamingCrossings(objectionsTo(drafts, run.estate))
  // Prices come last, so that the flag which a reason names does convert the block.
  const objections = faults.length > 0 ? faults : plain.flatMap((draft) => unpaidIn(deferTimeouts(draft), run))
  if (objections.length === 0) return drafts
  run.selection.sustain(objections)
  return soundDrafts(run)
}
