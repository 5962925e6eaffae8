import {CARRIED_FEATURES} from '../catalog/features/carried.js'
import type {Diagnostic} from '../model/diagnostic.js'
import type {PlanLine} from './price/first-plan.js'

/** The part of UPGRADE.md that lists the first plan. */
export function firstPlanSection(lines: readonly PlanLine[]): string[] {
  const rows = lines.map((line) => `| \`${line.address}\` | ${shownAs(line)} | ${sent(line)} | ${why(line)} |`)
  const allow = lines.some(({writes}) => writes) ? ' --allow rewrite' : ''
  const hasWrites =
    'An output that reads a resource with a PUT may show as known after apply. No PUT changes a live value.'
  return [
    '### Your first plan',
    'It shows these lines, under your module call and once for each instance that you have. It destroys and replaces nothing.',
    ['| Address | Shown as | Sends to Azure | Why |', '| --- | --- | --- | --- |', ...rows].join('\n'),
    'A `data` block that looks up one of these may show as read during apply, which changes nothing.',
    ...(allow ? [hasWrites] : []),
    `Before you apply, run \`azshift verify${allow}\` in your root, or see that the plan has no other line.`,
  ]
}

const SHOWN_AS: Readonly<Record<PlanLine['action'], string>> = {
  add: 'created',
  forget: 'no longer managed',
  import: 'imported',
  move: 'moved',
  update: 'updated in place',
}

const shownAs = ({action, isUncertain}: PlanLine): string => `${isUncertain ? 'perhaps ' : ''}${SHOWN_AS[action]}`

const sent = ({writes}: PlanLine): string => (writes ? 'a PUT' : 'nothing')

function why({action, from, purpose}: PlanLine): string {
  if (action === 'move') return `from \`${from}\``
  return purpose ?? (action === 'import' ? 'by `azshift generate`' : 'an azapi block takes it over')
}

/** The part that says what becomes of azurerm's `features`, which a module cannot read. */
export function featuresSection(features: readonly FeatureUse[], diagnostics: readonly Diagnostic[]): string[] {
  const steps = [
    ...diagnostics
      .filter(({code}) => code === 'safeguard-lost')
      .map(
        ({address, message}) =>
          `\`${address}\`: ${message} \`azshift verify\` passes that with \`--accept safeguard-lost\`.`,
      ),
    ...diagnostics
      .filter(({code}) => code === 'behaviour-differs')
      .map(({address, message}) => `\`${address}\`: ${message}`),
    ...CARRIED_FEATURES.flatMap(({feature, input}) => {
      const use = features.find((one) => one.feature === feature)
      if (!use) return []
      if (use.isInput) {
        return [`If your \`features\` set \`${feature}\` to false, set \`${input?.name} = false\` before you apply.`]
      }
      return [`The module cannot read \`${feature}\` from your \`features\`, and acts as if it were ${Boolean(input)}.`]
    }),
  ]
  return steps.length > 0 ? ['### What changes after the upgrade', steps.map((step) => `- ${step}`).join('\n')] : []
}

/** A feature that bears on a block of the module. */
export interface FeatureUse {
  readonly feature: string
  /** Whether the module's consumers can set it. */
  readonly isInput: boolean
}
