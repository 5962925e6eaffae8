import {entryOf} from '../../src/catalog/entries.js'
import {idRuleOf, sharedListOf} from '../../src/catalog/ids/index.js'
import type {StayedBlock} from '../../src/convert/outcome.js'
import {groupBy} from '../../src/model/collections/multimap.js'

/** What became of the resource blocks of one module or root. */
export interface Counted {
  readonly name: string
  readonly converted: number
  readonly stayed: readonly Pick<StayedBlock, 'address' | 'code' | 'reason'>[]
}

type Stay = Counted['stayed'][number] & {readonly subject: string; readonly type: string}

/** ARM does not hold these, but `azapi_data_plane_resource` has a type for each. So one that stays counts as a miss. */
const ON_A_DATA_PLANE =
  /^azurerm_(app_configuration_(feature|key)|iotcentral_organization|key_vault_(certificate|key|secret)|synapse_(linked_service|managed_private_endpoint|role_assignment))$/

const KINDS = {
  action: 'an action, not a resource',
  'data-plane': 'on a data plane that azapi does not reach',
  'no-get': 'ARM cannot read it',
  'no-put': 'ARM cannot create it',
  secret: 'a credential that an action makes',
}

/** Why no azapi resource can express a type. It goes by the type alone, so no block is excused for its arguments. */
export function whyInexpressible(type: string): string | undefined {
  if (entryOf(type) || ON_A_DATA_PLANE.test(type)) return undefined
  if (sharedListOf(type)) return 'one item of a list that ARM writes whole'
  const rule = idRuleOf(type)
  return rule?.kind === 'keep' ? KINDS[rule.why] : undefined
}

const staysOf = ({name, stayed}: Counted): Stay[] =>
  stayed.map((stay) => ({...stay, subject: name, type: stay.address.split('.').at(-2) ?? ''}))

const isApart = ({type}: Stay): boolean => whyInexpressible(type) !== undefined
const missesOf = (counted: Counted): Stay[] => staysOf(counted).filter((stay) => !isApart(stay))
const subjectsOf = (stays: readonly Stay[]): string[] => [...new Set(stays.map(({subject}) => subject))]

/** Rounded down, so that a figure never reaches a target that the count misses. */
const share = (part: number, whole: number): string =>
  `${part} of ${whole}${whole > 0 ? ` (${(Math.floor((1000 * part) / whole) / 10).toFixed(1)}%)` : ''}`

/** A subject with no azurerm resource block is not counted. */
export function shares(all: readonly Counted[]): string[] {
  const counted = all.filter(({converted, stayed}) => converted + stayed.length > 0)
  const converted = counted.reduce((sum, one) => sum + one.converted, 0)
  const [stays, misses] = [counted.flatMap(staysOf), counted.flatMap(missesOf)]
  const wholly = (left: readonly Stay[]): string => share(counted.length - subjectsOf(left).length, counted.length)
  return columns([
    ['', 'Of what azapi can express', 'Of all'],
    ['Blocks converted', share(converted, converted + misses.length), share(converted, converted + stays.length)],
    ['Converted wholly', wholly(misses), wholly(stays)],
  ])
}

export function countedApart(all: readonly Counted[]): string[] {
  const rows = [...groupBy(all.flatMap(staysOf).filter(isApart), ({type}) => type)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([type, stays]) => [stays.length, subjectsOf(stays).length, `${type}: ${whyInexpressible(type)}`])
  return rows.length > 0 ? columns([['Blocks', 'In', 'Type'], ...rows]) : []
}

/** It stays only because its owner does, or one of its folds. */
const follows = ({code, reason}: Stay): boolean => code === 'association' && /azurerm_\S+(, which)? stays/.test(reason)

function causeOf({code, reason, type}: Stay): string {
  if (code === 'not-in-catalog') return `${code}: ${type}`
  return `${code}: ${type}: ${reason.replaceAll(/\b(azurerm_\w+)\.[\w-]+/g, '$1')}`
}

/**
 * The reasons to stay, by how many subjects each is the only one in, then by how many it is in. A block gives only its
 * first reason, so lifting one may show another.
 */
export function rankedReasons(all: readonly Counted[]): string[] {
  const bySubject = all
    .map(missesOf)
    .map((stays) => (stays.every(follows) ? stays : stays.filter((one) => !follows(one))))
  const sole = bySubject.map((stays) => [...new Set(stays.map(causeOf))]).filter((causes) => causes.length === 1)
  const rows = [...groupBy(bySubject.flat(), causeOf)]
    .map(([cause, stays]) => ({
      cause,
      stays,
      frees: sole.filter(([only]) => only === cause).length,
      in: subjectsOf(stays),
    }))
    .sort((a, b) => b.frees - a.frees || b.in.length - a.in.length || a.cause.localeCompare(b.cause))
    .map((row) => [row.frees, row.in.length, row.stays.length, `${row.cause} (${row.in[0]})`])
  return rows.length > 0 ? columns([['Frees', 'In', 'Blocks', 'Reason (and one place)'], ...rows]) : []
}

function columns(rows: readonly (readonly (number | string)[])[]): string[] {
  const widthAt = (at: number): number => Math.max(...rows.map((row) => String(row[at]).length))
  return rows.map((row) =>
    row
      .map((cell, at) => String(cell).padEnd(widthAt(at)))
      .join('  ')
      .trimEnd(),
  )
}
