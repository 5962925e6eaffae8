import type {Module} from '../config/module-tree.js'
import {convertDataSources} from './data/index.js'
import {keepReadsWaiting} from './data/order.js'
import {type ModuleDraft, resourceOf} from './draft/draft.js'
import {Labels} from './draft/labels.js'
import {draftModule} from './draft/module.js'
import {ParentIds} from './draft/parents.js'
import {deriveGroupName} from './passes/avm/group-name.js'
import {styleInterface} from './passes/avm/index.js'
import {upgradeAzapi} from './passes/azapi-upgrade.js'
import {passInputs} from './passes/call-inputs.js'
import {addClients} from './passes/clients.js'
import {carryCrossings} from './passes/crossings.js'
import {carryFeatures} from './passes/features/index.js'
import {passFeatures} from './passes/features/inputs.js'
import {carryFolds} from './passes/folding.js'
import {shareGroupIds} from './passes/group-ids.js'
import {declareInputs} from './passes/inputs.js'
import {rereadChildren} from './passes/order/children.js'
import {detachFirst} from './passes/order/detach.js'
import {promptLookups} from './passes/prompt-lookups.js'
import {addProviders} from './passes/providers.js'
import {rewriteReferences} from './passes/references/index.js'
import {followRenames} from './passes/renames.js'
import {carryTriggers} from './passes/replace-triggers.js'
import {addRequirements} from './passes/requirements.js'
import {checkRestrictions} from './passes/restrictions.js'
import {chooseRoutes} from './passes/routes.js'
import {relaxSchemas} from './passes/schema-validation.js'
import {nameSharedValues} from './passes/shared-values.js'
import {shieldArguments} from './passes/shields.js'
import {steadyBodies, steadyResults} from './passes/steady-bodies.js'
import type {ModuleRun, Pass, Run} from './run.js'

const PASSES: readonly Pass[] = [
  // Expressions still name azurerm's resources, so `run.estate` can tell where their values come from.
  checkRestrictions,
  carryFolds,
  carryCrossings,
  relaxSchemas,
  rereadChildren,
  shieldArguments,
  chooseRoutes,
  steadyBodies,
  carryFeatures,
  carryTriggers,
  passInputs,
  passFeatures,
  addProviders,
  rewriteReferences,
  // From here on they name the new blocks.
  followRenames,
  styleInterface,
  promptLookups,
  keepReadsWaiting,
  convertDataSources,
  deriveGroupName,
  shareGroupIds,
  nameSharedValues,
  addClients,
  addRequirements,
  declareInputs,
]

/** Drafts each module after those that it calls, so that it can pass them the inputs that they gain. */
export function draftModules(run: Run): ModuleDraft[] {
  const done = new Map<Module, ModuleDraft>()
  for (const module of run.estate.modules) {
    const earlier = run.context.earlier?.get(module.dir)
    if (earlier) done.set(module, earlier)
  }
  for (const module of run.estate.modules.filter(({downloaded}) => !downloaded)) {
    let draft = attempt(module, run, done)
    while (draft.objections.length > 0) {
      run.selection.sustain(draft.objections)
      draft = attempt(module, run, done)
    }
    done.set(module, draft)
  }
  const own = [...done].flatMap(([{downloaded}, draft]) => (downloaded ? [] : draft))
  // An association that stays takes its owner along, which may be in a module that was drafted before.
  const isStale = ({replacements}: ModuleDraft): boolean =>
    replacements.some((one) => !run.selection.converts(resourceOf(one)))
  if (own.some(isStale)) return draftModules(run)
  const {drafts, objections} = detachFirst(own, run.estate)
  if (objections.length === 0) return upgradeAzapi(steadyResults(drafts, run.estate), run.estate)
  run.selection.sustain(objections)
  return draftModules(run)
}

function attempt(module: Module, run: Run, done: ModuleRun['done']): ModuleDraft {
  const scope = run.selection.scopeOf(module)
  const labels = Labels.of(module, run.context.style === 'avm')
  const parents = new ParentIds(scope, run.interfaces.of(module), labels, (one) => run.selection.entryFor(one))
  const moduleRun: ModuleRun = {...run, module, scope, labels, queries: new Map(), parents, done}
  return PASSES.reduce(
    (draft, pass) => (draft.objections.length > 0 ? draft : pass(draft, moduleRun)),
    draftModule(moduleRun),
  )
}
