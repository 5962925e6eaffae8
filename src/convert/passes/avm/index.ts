import type {Module} from '../../../config/module-tree.js'
import {moduleAfter, type ModuleDraft} from '../../draft/draft.js'
import type {Pass, Run} from '../../run.js'
import {arrangeArguments, sortProviders} from './arrangement.js'
import {stateExports} from './exports.js'
import {sortIntoFiles} from './files.js'
import {settleFirstPlan} from './first-plan.js'
import {validateIds} from './id-validations.js'
import {noteInterfaces} from './interfaces.js'
import {takeNestedParents} from './nested-parents.js'
import {narrowOutputs} from './outputs.js'
import {takeResourceTypes} from './resource-types.js'
import {isStyled, type StylePass, type StyleRun} from './scope.js'
import {passTagsAsGiven} from './tags.js'
import {takeWaits} from './waits.js'
import {spendWrites} from './writes.js'

/** For the pipeline, while each reference is still where the user wrote it, and before any is named as a local. */
export const styleInterface: Pass = (draft, run) =>
  isStyled(run.module, run) && draft.replacements.length > 0
    ? [narrowOutputs, takeNestedParents, passTagsAsGiven].reduce((sofar, pass) => pass(sofar, run), draft)
    : draft

/** Before the guards, some of which it makes needless. */
export const styleWrites = (drafts: readonly ModuleDraft[], run: Run): ModuleDraft[] =>
  applied([spendWrites], drafts, run)

const LAST: readonly StylePass[] = [
  stateExports,
  // What follows changes nothing in a plan until a consumer sets one of the new inputs.
  settleFirstPlan,
  takeWaits,
  takeResourceTypes,
  validateIds,
  noteInterfaces,
  arrangeArguments,
  sortIntoFiles,
]

/** After every other pass, since those read a block's type and its waits as literals. */
export function styleCode(drafts: readonly ModuleDraft[], run: Run): ModuleDraft[] {
  const {style, isExample} = run.context
  const styled = isExample
    ? applied([stateExports, arrangeArguments], drafts, run, () => true)
    : applied(LAST, drafts, run)
  return style === 'avm' ? styled.map(sortProviders) : styled
}

const convertsAny = ({replacements, dataSources}: ModuleDraft): boolean =>
  replacements.length + dataSources.converted.length > 0

/** The drafts come callees first. A run that converts nothing changes nothing. */
function applied(
  passes: readonly StylePass[],
  drafts: readonly ModuleDraft[],
  run: Run,
  appliesTo = (module: Module): boolean => isStyled(module, run),
): ModuleDraft[] {
  if (run.context.style !== 'avm' || !drafts.some(convertsAny)) return [...drafts]
  const after = run.estate.with(drafts.map(moduleAfter))
  const styled = new Map<Module, ModuleDraft>()
  const styleRun: StyleRun = {...run, after, styled}
  for (const draft of drafts) {
    const own = appliesTo(draft.module) ? passes : []
    styled.set(
      draft.module,
      own.reduce((sofar, pass) => pass(sofar, styleRun), draft),
    )
  }
  return [...styled.values()]
}
