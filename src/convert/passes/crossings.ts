import {printExpression} from '../../hcl/print.js'
import {groupBy} from '../../model/collections/multimap.js'
import type {ModuleChange} from '../crossing/crossings.js'
import {isReadApartFrom} from '../crossing/raise.js'
import {newArgument, newBlock, withArgument, withoutArgument} from '../draft/block.js'
import {moduleAfter, type ModuleDraft, resourceOf, withAppended, withBlockEdited} from '../draft/draft.js'
import {listExpression} from '../mapping/materialize.js'
import type {ModuleRun, Pass} from '../run.js'
import type {Objection} from '../stays.js'
import {literal} from '../term/build.js'

const WHY_OUTPUT = 'For an association that is now a property of a resource outside this module.'

/** Gives a module the inputs, outputs and arguments by which associations reach owners in other modules. */
export const carryCrossings: Pass = (draft, run) => {
  const changes = run.selection.changesIn(run.module).filter((change) => change.kind !== 'attachment')
  const objections = objectionsIn(draft, run)
  if (objections.length > 0) return {...draft, objections}
  const alike = groupBy(changes, (one) => [one.kind, 'call' in one && one.call.name, one.name].join(' '))
  return [...alike.values()].reduce(withChanged, draft)
}

/** Several associations may ask for the same change. Those of an argument each add an item. */
function withChanged(draft: ModuleDraft, alike: readonly ModuleChange[]): ModuleDraft {
  const [change] = alike
  switch (change?.kind) {
    case 'input':
      return withAppended(draft, 'variables.tf', change.block)
    case 'output': {
      const settings = [newArgument('description', literal(WHY_OUTPUT)), newArgument('value', change.value)]
      return withAppended(draft, 'outputs.tf', newBlock(['output', change.name], settings))
    }
    case 'argument': {
      const links = alike.flatMap((one) => (one.kind === 'argument' ? [one.links] : []))
      const distinct = new Map(links.map((one) => [printExpression(listExpression([one])), one]))
      const value = listExpression([...distinct.values()])
      return withBlockEdited(draft, change.call, (block) => withArgument(block, change.name, value))
    }
    case 'spare-argument':
      return withBlockEdited(draft, change.call, (block) => withoutArgument(block, change.name))
    case 'spare-input': {
      const input = draft.module.variables.get(change.name)
      return input ? withBlockEdited(draft, input, () => []) : draft
    }
    default:
      return draft
  }
}

/** An input that was left in place would seem to decide the association, and no longer do so. */
function objectionsIn(draft: ModuleDraft, {selection}: ModuleRun): Objection[] {
  return draft.replacements.flatMap((replacement): Objection[] => {
    const resource = resourceOf(replacement)
    const changes = selection.changesFor(resource)
    const held = changes.find(
      (one) => one.kind === 'spare-input' && isReadApartFrom(`var.${one.name}`, [], moduleAfter(draft)),
    )
    if (held?.kind === 'spare-input') {
      const reason = `Its owner is in another module, and an association that stays also reads its input ${held.name}.`
      return [{code: 'association', reason, resource}]
    }
    const [restriction] = changes.length > 0 ? replacement.conversion.journal.restrictions : []
    return restriction ? [{code: 'unsupported', reason: restriction.why, resource}] : []
  })
}
