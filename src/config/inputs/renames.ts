import {printExpression} from '../../hcl/print.js'
import {type Attribute, attributeOf, type Expression, stringArgument} from '../../hcl/syntax.js'
import {groupBy} from '../../model/collections/multimap.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import type {Evaluation} from '../evaluate/evaluation.js'
import {constantOf} from '../evaluate/expression.js'
import {constraintOf} from '../evaluate/module-instance.js'
import {conform, type TypeConstraint} from '../evaluate/type-constraint.js'
import {attempt, isList, isMap, type Value} from '../evaluate/value.js'
import {ModuleEdit} from '../module-edit.js'
import {isRewritable} from '../module-tree.js'
import {type CallSite, callSites, missingInputs, unknownInputs} from './call-sites.js'
import {groupIdOf} from './group-id.js'

/** An input that a new release takes under another name. */
export interface Rename {
  readonly site: CallSite
  readonly from: string
  readonly to: string
  readonly value: Expression
  /** Set when the release needs both. */
  readonly keepsOld?: boolean
  /** A block that the value reads, to be added. */
  readonly needs?: string
}

const GROUP_NAME = 'resource_group_name'
const GROUP_IDS = ['parent_id', 'resource_group_resource_id', 'resource_group_id']

export function renamesIn(evaluation: Evaluation): Rename[] {
  return callSites(evaluation.tree).flatMap((site) => renamesAt(site, evaluation))
}

/** The old release is no longer at hand, so only what the names and the types make plain is a rename. */
export function renamesAt(site: CallSite, evaluation: Evaluation): Rename[] {
  if (!isRewritable(site.call)) return []
  const unset = [...site.module.variables].filter(([name]) => !attributeOf(site.call.block, name))
  const respelled = unknownInputs(site).flatMap(({name: from, value}): Rename[] => {
    const given = site.caller.caller ? constantOf(value) : evaluation.root.evaluate(value)
    const alike = unset.filter(([to, {block}]) => isSameName(from, to, site) && fits(given, constraintOf(block)))
    return alike.length === 1 ? alike.map(([to]) => ({site, from, to, value})) : []
  })
  const unshared = [...groupBy(respelled, ({to}) => to).values()].filter((group) => group.length === 1).flat()
  return [...groupRename(site), ...unshared]
}

function groupRename(site: CallSite): Rename[] {
  const {call, module} = site
  const old = attributeOf(call.block, GROUP_NAME)
  const keepsOld = module.variables.has(GROUP_NAME)
  const isWanted = (name: string) =>
    keepsOld ? missingInputs(site).includes(name) : module.variables.has(name) && !attributeOf(call.block, name)
  const to = GROUP_IDS.find(isWanted)
  const id = old && to !== undefined ? groupIdOf(old.value, site) : undefined
  return id && to !== undefined ? [{site, from: GROUP_NAME, to, keepsOld, ...id}] : []
}

/** Whether they differ only in a convention, or in a prefix that names the module's own resource. */
function isSameName(from: string, to: string, {call, module}: CallSite): boolean {
  const plain = (name: string) => name.replace(/_resource(_ids?)$/, '$1').replace(/^enable_(.+)/, '$1_enabled')
  const [short = '', long = ''] = [plain(from), plain(to)].sort((a, b) => a.length - b.length)
  if (short === long) return true
  if (!long.endsWith(`_${short}`)) return false
  const prefix = long.slice(0, -short.length).replaceAll('_', '')
  const types = [...module.resources.values()].map(({block}) => stringArgument(block, 'type')?.split('@')[0] ?? '')
  const subjects = [...call.source.split('/'), ...types].map((text) => text.toLowerCase().replaceAll('-', ''))
  return subjects.some((subject) => subject.endsWith(prefix) || subject.endsWith(`${prefix}s`))
}

const fits = (value: Value, type: TypeConstraint): boolean =>
  attempt(() => conform(value, type)) !== undefined && !losesAttributes(value, type)

/** Terraform drops an attribute that the type lacks, and says nothing. */
function losesAttributes(value: Value, type: TypeConstraint): boolean {
  if ('element' in type) {
    const items = isMap(value) ? [...value.values()] : value
    return isList(items) && items.some((item) => losesAttributes(item, type.element))
  }
  if (type.kind !== 'object' || !isMap(value)) return false
  return [...value].some(([name, item]) => {
    const attribute = type.attributes.get(name)
    return !attribute || losesAttributes(item, attribute.type)
  })
}

export function renameEdits(renames: readonly Rename[]): FileEdit[] {
  const byModule = new Map(renames.map(({site: {caller}}) => [caller.module, new ModuleEdit(caller.module)]))
  const added = new Set<string>()
  for (const {site, from, to, value, keepsOld, needs} of renames) {
    const edits = byModule.get(site.caller.module) as ModuleEdit
    const old = attributeOf(site.call.block, from) as Attribute
    const block = edits.edit(site.call)
    if (keepsOld) {
      block.add(`${to} = ${printExpression(value)}`, site.call.block, old)
    } else {
      block.replace({start: old.span.start, end: old.span.start + from.length}, to)
      if (value !== old.value) block.replaceValue(old, printExpression(value))
    }
    if (needs !== undefined && !added.has(needs)) edits.addAfter(site.call, needs)
    if (needs !== undefined) added.add(needs)
  }
  return [...byModule.values()].flatMap((edits) => edits.fileEdits())
}
