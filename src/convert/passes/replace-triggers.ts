import {changesWithEdits} from '../../catalog/changing-attributes.js'
import {isFold} from '../../catalog/entry.js'
import type {Field} from '../../catalog/schema.js'
import {textOf} from '../../config/declarations.js'
import {ignoredPaths, lifecycleArgument, META_ARGUMENTS} from '../../config/meta-arguments.js'
import {printExpression} from '../../hcl/print.js'
import type {Block, Expression, SplatStep} from '../../hcl/syntax.js'
import {expressionsIn, mapChildren, stepName} from '../../hcl/walk.js'
import {append} from '../../model/collections/multimap.js'
import {mayBeHeldBack, moduleOf} from '../analysis/deferral.js'
import {addressOfTarget, ownInstance, referenceToBlock} from '../draft/azapi-block.js'
import {newArgument, newBlock, withArgument, withComment, withNested} from '../draft/block.js'
import {type ResourceReference, resourceReference} from '../draft/candidate.js'
import {mapBlocks, mapReplacements, type Replacement, resourceOf} from '../draft/draft.js'
import {instanceOf, repetitionArguments} from '../draft/repetition.js'
import {blockName} from '../mapping/arguments.js'
import {asDeclared, fieldUnder} from '../mapping/declared-type.js'
import {region} from '../mapping/functions.js'
import {materialize} from '../mapping/materialize.js'
import {stepsInto} from '../mapping/steps.js'
import {costsOf} from '../price/costs.js'
import type {ModuleRun, Pass} from '../run.js'
import type {Objection} from '../stays.js'
import {Assumptions} from '../term/assumptions.js'
import {attribute, object, reference, withSteps} from '../term/build.js'
import {isReported} from './references/attributes.js'

// `replace_triggered_by` takes a resource or one of its attributes, and no expression. A path into azapi's `body` will not
// do: its types change after a move, and it can be unknown as a whole, either of which would replace for nothing.

const WHY = '# replace_triggered_by names this in the place of the resource above. Keep the two in step.'

/** What azapi has under the same name, and changes when azurerm's did. */
const SAME = ['id', 'name', 'tags']

/** Points each trigger on a converted resource at something that changes in the same plans as it did. */
export const carryTriggers: Pass = (draft, run) => {
  const replacements = new Map(draft.replacements.map((one) => [resourceOf(one), one]))
  const holders = new Map<Replacement['conversion'], Block[]>()
  const labels = new Map<string, string>()
  const objections: Objection[] = []

  const trigger = (entry: Expression): Expression => {
    const found = resourceReference(entry, run.module)
    const source = found && replacements.get(found.resource)
    const target = source?.conversion.target
    if (!found || !source || !target || isSame(found, source, run)) return entry
    if (changesOnlyWithId(found, source)) return attribute(instanceOf(referenceToBlock(target), found.key), 'id')
    const value = found.steps.length > 0 ? argumentValue(found, source, run) : settingsOf(source, run)
    if (!value) {
      const reason = `${printExpression(entry)} is named in replace_triggered_by, and on azapi nothing changes just when it does.`
      objections.push({code: 'attribute', reason, resource: found.resource})
      return entry
    }
    const id = `${addressOfTarget(target)} ${printExpression(value)}`
    const wanted = `${target.label}_${stepName(found.steps.findLast((step) => stepName(step))) ?? 'settings'}`
    const label = labels.get(id) ?? run.labels.claim('managed', 'terraform_data', wanted)
    if (!labels.has(id)) append(holders, source.conversion, holderOf(label, value, source))
    labels.set(id, label)
    return instanceOf(reference('terraform_data', label), found.key)
  }
  const pointed = mapBlocks(draft, (block) => {
    const list = block.type === 'resource' ? lifecycleArgument(block, 'replace_triggered_by') : undefined
    const next = list && mapChildren(list, trigger)
    if (!next || next === list) return block
    return withNested(block, 'lifecycle', (lifecycle) => withArgument(lifecycle, 'replace_triggered_by', next))
  })
  const held = mapReplacements(pointed, (one) => ({
    ...one,
    blocks: [...one.blocks, ...(holders.get(one.conversion) ?? [])],
  }))
  return {...held, objections}
}

/** A whole resource will do only if neither the move nor a guard updates it, and it has no child that an edit could go to. */
function isSame({steps}: ResourceReference, {blocks, conversion}: Replacement, {context}: ModuleRun): boolean {
  if (steps.length > 0) return SAME.includes(stepName(steps[0]) ?? '')
  const {entry} = conversion.candidate
  const hasWaits = isFold(entry) || entry.retryOn !== undefined || entry.timeouts !== undefined
  const isAlone = blocks.filter(({type}) => type === 'resource').length === 1
  return isAlone && !hasWaits && context.style !== 'avm' && blocks.flatMap(costsOf).length === 0
}

/** What Azure gives a resource for life is unknown in just the plans in which its id is. */
function changesOnlyWithId({steps, isInstance}: ResourceReference, {conversion}: Replacement): boolean {
  const {resource, fields} = conversion.candidate
  const name = stepName(steps[0]) ?? ''
  const field = fields.get(name)
  const isAzures = field?.computed === true && !conversion.arguments.isWritten?.(name)
  return isInstance && isAzures && !changesWithEdits(resource.type, name)
}

/** The value as the code gives it. Undefined unless that is what azurerm planned with. */
function argumentValue({steps}: ResourceReference, source: Replacement, run: ModuleRun): Expression | undefined {
  const {candidate, arguments: given, journal} = source.conversion
  const name = stepName(steps[0]) ?? ''
  const top = candidate.fields.get(name)
  const field = top?.fields ? fieldUnder(top, steps.slice(1)) : top
  if (!field?.settable || field.fields || isIgnored(name, source) || !isSteady([name], source, run)) return undefined
  const read = (taken: readonly SplatStep[]): Expression =>
    journal.aside(() => materialize(stepsInto(given, taken, Assumptions.NONE), Assumptions.NONE))
  const value = read(top?.fields ? steps : steps.slice(0, 1))
  if (isLeftToAzure(field, value)) return undefined
  const typed = name === 'location' ? region(value) : asDeclared(value, field)
  return top?.fields ? typed : withSteps(typed, steps.slice(1))
}

/** Stating the value that Azure chose was no change to azurerm. */
const isLeftToAzure = (field: Field | undefined, value: Expression): boolean =>
  field?.computed === true && Assumptions.NONE.mayBeNull(value)

/** The id, for a replacement, and every argument whose edit was an update. */
function settingsOf(source: Replacement, run: ModuleRun): Expression | undefined {
  const {conversion, written} = source
  const {arguments: given, target, repetition} = conversion
  const names = [...new Set([...written.attributes.map(({name}) => name), ...written.blocks.map(blockName)])].filter(
    (name) => !META_ARGUMENTS.has(name) && given.isWritten?.(name) && !isIgnored(name, source),
  )
  const isPartlyIgnored = ignoredPaths(written).some((path) => path.length > 1)
  const holdsSecret = names.some((name) => conversion.candidate.fields.get(name)?.sensitive)
  if (!target || isPartlyIgnored || holdsSecret || !isSteady(names, source, run)) return undefined
  // The id stands for these.
  const settings = names.filter((name) => !['location', 'name', 'resource_group_name'].includes(name))
  const members = conversion.journal.aside(() => materialize({...given, names: settings}, Assumptions.NONE))
  const id = object([['id', attribute(ownInstance(target, repetition), 'id')]])
  if (members.kind !== 'object') return undefined
  const isOpen = members.items.some(({key, value}) =>
    isLeftToAzure(conversion.candidate.fields.get(textOf(key)), value),
  )
  return isOpen ? undefined : {...id, items: [...id.items, ...members.items]}
}

const isIgnored = (name: string, {written}: Replacement): boolean =>
  ignoredPaths(written).some(([first = name]) => first === name)

/** Whether these arguments read nothing that azapi may leave unknown in a plan in which azurerm knew it. */
function isSteady(names: readonly string[], {written}: Replacement, {estate, module, selection}: ModuleRun): boolean {
  const values = expressionsIn({
    ...written,
    attributes: written.attributes.filter(({name}) => names.includes(name)),
    blocks: written.blocks.filter((block) => names.includes(blockName(block))),
  })
  return values
    .flatMap((value) => estate.originsOf(module, written, value))
    .every(({resource, attribute: name = ''}) => {
      if (!selection.converts(resource) || !isReported(selection.entryFor(resource), name)) return true
      return !changesWithEdits(resource.type, name) && !mayBeHeldBack(moduleOf(resource, estate), estate)
    })
}

/** It repeats as the resource does, so that a trigger keeps its key. */
function holderOf(label: string, value: Expression, {conversion: {repetition}}: Replacement): Block {
  return withComment(
    newBlock(
      ['resource', 'terraform_data', label],
      [...repetitionArguments(repetition), newArgument('triggers_replace', value)],
    ),
    WHY,
  )
}
