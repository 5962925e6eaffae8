import {groupBy} from '../../model/collections/multimap.js'
import type {CloudDifference} from '../../rehearse/clouds.js'
import type {Cut} from '../../rehearse/seal/index.js'
import {type Rehearsal, type RehearsalStep, type RehearseResult, STEPS} from '../../workflows/rehearse/result.js'
import {placeText} from '../diagnostics.js'
import {counted} from '../terminal.js'
import {clipped, gradeLegend, valueText} from '../verdict-wording.js'

/** A heading, and the names under it. */
export interface NamedList {
  readonly title: string
  readonly items: readonly string[]
}

export const HEADINGS = ['Rehearsed', 'Instances', 'Plan', 'Grade', 'Result']

export const NOT_AZURE =
  'An emulator is not Azure. It knows no policy, quota or permission, and nothing of what you have deployed. ' +
  'Before you apply, run azshift verify against the real state.'

const FAILURES: Record<RehearsalStep, string> = {
  prepare: 'it could not be set up',
  deploy: 'the old code does not deploy',
  verify: 'the first plan does not pass',
  apply: 'the apply fails or changes something',
  settle: 'the second plan is not empty',
  tag: 'a tag edit fails or changes more',
  fresh: 'a new deployment differs',
  destroy: 'a destroy fails or differs',
}

const STATUSES: Record<Rehearsal['status'], string> = {
  passed: 'passed',
  failed: 'failed',
  'not-rehearsed': 'not rehearsed',
}

export const statusText = ({status}: Rehearsal): string => STATUSES[status]

/** Why it did not pass. */
export function stopText({status, stoppedAt = 'prepare'}: Rehearsal): string | undefined {
  if (status === 'passed') return undefined
  return status === 'not-rehearsed' && stoppedAt === 'verify' ? 'nothing moves' : FAILURES[stoppedAt]
}

const resultText = (one: Rehearsal): string => [statusText(one), stopText(one)].filter(Boolean).join(': ')

const nameText = ({name}: Rehearsal): string => (name === '.' ? 'this root' : name)

export function cellsOf(rehearsal: Rehearsal): string[] {
  const {instances, verify} = rehearsal
  const plan = verify?.grade ? [verify.counts.add, verify.counts.change, verify.counts.destroy].join('/') : '-'
  return [
    nameText(rehearsal),
    instances > 0 ? String(instances) : '-',
    plan,
    verify?.grade ?? '-',
    resultText(rehearsal),
  ]
}

/** What the table's cells mean, to go before it. */
export function legendOf({rehearsals}: RehearseResult): string[] {
  const grades = gradeLegend(rehearsals.map(({verify}) => verify?.grade))
  return grades.length > 0 ? ['Plan: to add/to change/to destroy', ...grades] : []
}

export const stepTitle = (rehearsal: Rehearsal): string =>
  `${nameText(rehearsal)}${rehearsal.stoppedAt ? `: ${STEPS[rehearsal.stoppedAt].toLowerCase()}` : ''}`

export function differenceText({id, path, ...values}: CloudDifference): string {
  const [old, made] = [values.old, values.new].map((value) =>
    value === undefined ? '(none)' : clipped(valueText(value), 200),
  )
  return `${id.replace(/^\/subscriptions\/[^/]+\/(resourceGroups\/[^/]+\/(?=providers))?(providers\/)?/i, '')}${path && ` ${path}`}: ${old} -> ${made}`
}

export function conversionLine({converted, stayed}: RehearseResult): string {
  return `Converted ${converted.length} of ${counted(converted.length + stayed.length, 'azurerm resource block')}, on a copy.`
}

export function headline({rehearsals, subject, outcome}: RehearseResult): string {
  const count = (status: Rehearsal['status']): number => rehearsals.filter((one) => one.status === status).length
  const of = (status: Rehearsal['status']): string =>
    rehearsals.length > 1 ? ` in ${count(status)} of ${rehearsals.length} examples` : ''
  if (count('failed') > 0) return `The rehearsal failed${of('failed')}.`
  if (count('passed') === 0) return `Not rehearsed: nothing is proved of this ${subject}.`
  const open =
    count('not-rehearsed') > 0 ? ' The rest were not rehearsed.' : ' But something above needs your decision.'
  return `The rehearsal passed${of('passed')}.${outcome === 'done' ? '' : open}`
}

const CUTS: Record<Cut['kind'], string> = {
  backend: 'Not contacted',
  'provider-settings': 'Provider settings that were left out or replaced',
  provisioner: 'Provisioners and actions that did not run',
  'stand-in': 'Blocks that did not run, and gave made-up values',
  import: 'Imports that were left out, so that these were made anew',
  check: 'Checks that did not run',
}

const distinct = (texts: readonly string[]): string[] => [...new Set(texts)]

/** Where the rehearsal was not the real thing. */
export function standIns({rehearsals}: RehearseResult): NamedList[] {
  const cuts = groupBy(
    rehearsals.flatMap((one) => one.cuts),
    ({kind}) => kind,
  )
  const named = ({name, place}: Cut): string => `${name} (${placeText({...place, column: undefined})})`
  return [
    {
      title: 'Made up in the emulator, since the old code only reads or names it',
      items: distinct(rehearsals.flatMap(({madeUp}) => madeUp)),
    },
    ...[...cuts].map(([kind, own]) => ({title: CUTS[kind], items: distinct(own.map(named))})),
    {
      title: 'Hosts that a provider asked for, and did not reach',
      items: distinct(rehearsals.flatMap(({refusedHosts}) => refusedHosts)),
    },
  ].filter(({items}) => items.length > 0)
}

export function notProved({notProved: {blocks, arguments: idle, types}}: RehearseResult): NamedList[] {
  const named = ({address, folder}: {address: string; folder?: string}): string =>
    folder ? `${folder}: ${address}` : address
  return [
    {title: 'Converted blocks that had no instance', items: blocks.map(named)},
    {
      title: 'Optional arguments that were never set, or only to their default',
      items: idle.map((one) => `${named(one)}: ${one.paths.join(', ')}`),
    },
    {title: 'Types that the emulator only stores and gives back', items: types},
  ].filter(({items}) => items.length > 0)
}
