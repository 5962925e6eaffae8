import {parseAddress} from '../model/address.js'
import {groupBy} from '../model/collections/multimap.js'
import type {GradedResource, Verdict} from '../verify/verdict.js'
import {isComplete} from '../verify/verdict.js'
import {counted, type Paint, wrapped} from './terminal.js'

/** A total, and the parts that add up to it. */
export interface Tally {
  readonly title: string
  readonly parts: readonly (readonly [count: number, label: string])[]
  /** About figures that are no part of the total. */
  readonly notes: readonly string[]
}

export interface BlockCounts {
  readonly converted: number
  readonly stayed: number
}

const FATES = {
  moved: 'moved to azapi',
  succeeded: 'taken out of the state, and taken over by an azapi resource',
  abandoned: 'taken out of the state, and left in Azure unmanaged',
  destroyed: 'destroyed',
  stayed: 'left on azurerm',
}

function isAzurerm(address: string): boolean {
  const parsed = parseAddress(address)
  return parsed?.mode === 'managed' && parsed.type.startsWith('azurerm_')
}

const wasAzurerm = ({address, previousAddress = address, action, imported}: GradedResource): boolean =>
  isAzurerm(previousAddress) && action !== 'create' && !imported

function fateOf({address, action, newOwner}: GradedResource): string {
  if (action === 'forget') return newOwner ? FATES.succeeded : FATES.abandoned
  if (action === 'delete') return FATES.destroyed
  return isAzurerm(address) ? FATES.stayed : FATES.moved
}

/** What becomes of the code's blocks, if they are known, and of the state's instances, if the plan ran to its end. */
export function talliesOf(verdict: Verdict, blocks?: BlockCounts): Tally[] {
  const total = blocks ? blocks.converted + blocks.stayed : 0
  return [
    ...(blocks && total > 0 ? [codeTally(blocks)] : []),
    ...(isComplete(verdict) ? [stateTally(verdict, total)] : []),
  ]
}

function codeTally({converted, stayed}: BlockCounts): Tally {
  const parts = [
    [converted, 'converted to azapi'],
    [stayed, 'left on azurerm'],
  ] as const
  const title = `In the code, ${counted(converted + stayed, 'azurerm block')}`
  return {title, parts: parts.filter(([count]) => count > 0), notes: []}
}

function stateTally({resources, counts}: Verdict, blocks: number): Tally {
  const own = resources.filter(wasAzurerm)
  const byFate = groupBy(own, fateOf)
  const others = resources.filter((resource) => !wasAzurerm(resource))
  const renamed = others.filter(({previousAddress}) => previousAddress !== undefined).length
  const forgotten = others.filter(({action}) => action === 'forget').length
  const besides = [
    counts.import > 0 && `imports ${counted(counts.import, 'resource')} that Azure has already`,
    renamed > 0 && `gives ${counted(renamed, 'other instance')} a new address`,
    forgotten > 0 && `takes ${counted(forgotten, 'other instance')} out of the state`,
  ].filter((each) => each !== false)
  const why = blocks > 0 && blocks !== own.length ? ' (a block can have several, or none)' : ''
  return {
    title: `In the state, ${counted(own.length, 'azurerm instance')}${why}`,
    parts: Object.values(FATES).flatMap((fate) => {
      const count = byFate.get(fate)?.length
      return count ? [[count, fate] as const] : []
    }),
    notes: besides.length > 0 ? [`The plan also ${new Intl.ListFormat('en-US').format(besides)}.`] : [],
  }
}

const figure = (count: number): string => count.toLocaleString('en-US')

export function tallyText({title, parts, notes}: Tally, paint: Paint): string {
  const width = Math.max(0, ...parts.map(([count]) => figure(count).length))
  return [
    paint('bold', `${title}${parts.length > 0 ? ':' : '.'}`),
    ...parts.map(([count, label]) => `  ${figure(count).padStart(width)}  ${label}`),
    ...notes.map((note) => wrapped(note, 80)),
  ].join('\n')
}

export function tallyMarkdown({title, parts, notes}: Tally): string {
  const list = parts.map(([count, label]) => `- ${figure(count)} ${label}`).join('\n')
  return [`${title}${list ? ':' : '.'}`, list, ...notes].filter(Boolean).join('\n\n')
}
