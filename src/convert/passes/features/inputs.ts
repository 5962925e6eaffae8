import {CARRIED_FEATURES, type CarriedFeature} from '../../../catalog/features/carried.js'
import {isRewritable} from '../../../config/module-tree.js'
import {attributeOf, type Block} from '../../../hcl/syntax.js'
import {readsName} from '../../analysis/reads.js'
import {newVariable, withArgument} from '../../draft/block.js'
import {blocksIn, type ModuleDraft, withAppended, withBlockEdited} from '../../draft/draft.js'
import {declares, featureValue, isOnByDefault} from '../../module/features.js'
import {aliasPassedBy} from '../../module/inputs.js'
import type {ModuleRun, Pass} from '../../run.js'
import {FALSE, isLiteral, literal, variable} from '../../term/build.js'

/** Tells each module that is called the features that it asks for, and declares those that this one reads. */
export const passFeatures: Pass = (draft, run) =>
  CARRIED_FEATURES.reduce((sofar, carried) => declared(passed(sofar, carried, run), carried, run), draft)

/** The features that a module takes as inputs, from this run or an earlier one. */
export function featureInputsOf({module, appended}: ModuleDraft): CarriedFeature[] {
  const fresh = appended.flatMap(({block}) => (block.type === 'variable' ? block.labels : []))
  return CARRIED_FEATURES.filter(({input}) => input && (fresh.includes(input.name) || declares(input, module)))
}

function passed(draft: ModuleDraft, carried: CarriedFeature, run: ModuleRun): ModuleDraft {
  const {module, estate, done} = run
  const name = carried.input?.name ?? ''
  return [...module.calls.values()].filter(isRewritable).reduce((sofar, call) => {
    const callee = estate.calleeOf(module, call.name)
    const called = callee && done.get(callee)
    if (!called || attributeOf(call.block, name) || !featureInputsOf(called).includes(carried)) return sofar
    const value = featureValue(carried, aliasPassedBy(call), run)
    if (!value || isLiteral(value, isOnByDefault(carried, run))) return sofar
    return withBlockEdited(sofar, call, (block) => withArgument(block, name, value))
  }, draft)
}

function declared(draft: ModuleDraft, carried: CarriedFeature, run: ModuleRun): ModuleDraft {
  const {input} = carried
  if (!input || draft.module.variables.has(input.name)) return draft
  const reads = (block: Block): boolean => readsName(block, `var.${input.name}`)
  const mayRead = ({type, labels}: Block): boolean => type === 'module' || labels[0] === 'azapi_resource_action'
  if (!blocksIn(draft).filter(mayRead).some(reads)) return draft
  const settings = {
    type: variable('bool'),
    default: literal(isOnByDefault(carried, run)),
    description: literal(input.description),
    nullable: FALSE,
  }
  return withAppended(draft, 'variables.tf', newVariable(input.name, settings))
}
