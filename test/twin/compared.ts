// Counts the edits that were compared, by kind and stage.
import {type Judged, replaces} from './case.js'
import {type Stage, STAGES} from './stages.js'

/** One edit, in one trial. */
export interface Compared {
  readonly edit: string
  readonly kind: string
  readonly stage: Stage
  readonly isApplied: boolean
}

const KINDS = {
  set: 'set an argument',
  change: 'change an argument',
  unset: 'make an argument null',
  'add to': 'add a key or an item',
  'take from': 'take a key or an item out',
  replace: 'force a replacement',
  corrected: 'drift that azurerm corrects',
  left: 'drift that azurerm leaves',
} as const

function kindOf(edit: string, one: Judged): string {
  if (one.drifts) return KINDS[one.inputs || Object.keys(one.actions).length === 0 ? 'left' : 'corrected']
  if (one.subject === undefined) return edit
  if (replaces(one)) return KINDS.replace
  return Object.entries(KINDS).find(([verb]) => edit.startsWith(`${verb} `))?.[1] ?? edit
}

export function comparedIn(one: Judged, stage: Stage): Compared[] {
  return one.edits.map((edit) => ({edit, kind: kindOf(edit, one), stage, isApplied: Boolean(one.applies)}))
}

/** Of one type. An edit counts once, however many trials it was in. */
export const countOf = (compared: readonly Compared[]) => new Set(compared.map(({edit}) => edit)).size

export function tableOf(byType: readonly (readonly Compared[])[]): string[] {
  const kinds = new Set([
    ...Object.values(KINDS),
    ...new Set(
      byType
        .flat()
        .map(({kind}) => kind)
        .sort(),
    ),
  ])
  const count = (kind: string, stage: Stage) =>
    byType.reduce((sum, own) => sum + countOf(own.filter((one) => one.kind === kind && one.stage === stage)), 0)
  const row = (name: string, cells: readonly (number | string)[]) =>
    name.padEnd(36) + cells.map((cell) => String(cell).padStart(10)).join('')
  return [
    row('', STAGES),
    ...[...kinds].map((kind) =>
      row(
        kind,
        STAGES.map((stage) => count(kind, stage)),
      ),
    ),
  ]
}
