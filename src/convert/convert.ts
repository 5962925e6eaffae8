import type {Module, ModuleTree, ResourceDeclaration} from '../config/module-tree.js'
import {Estate} from './analysis/estate.js'
import {convertModule, type ModuleResult} from './module/convert-module.js'
import {Interfaces} from './module/inputs.js'
import type {Successor} from './module/refactorings.js'
import type {Run} from './module/run.js'
import {type Converted, summarize} from './outcome.js'
import {Selection} from './selection.js'
import type {ConvertContext} from './settings.js'

/** Rewrites the azurerm blocks of one or more trees as azapi. A folder that several of them call is converted once. */
export function convertTrees(trees: readonly ModuleTree[], context: ConvertContext): Converted {
  const estate = new Estate(trees)
  const interfaces = new Interfaces(estate, context.keepInputs ?? false)
  const run: Run = {estate, context, interfaces, selection: new Selection(estate, context), inputChanges: new Map()}
  const done = new Map<Module, ModuleResult>()
  const successors = new Map<ResourceDeclaration, Successor>()
  for (const module of estate.modules) {
    if (!module.downloaded) done.set(module, convertModule(module, run, done, successors))
  }
  return summarize([...done.values()], run)
}
