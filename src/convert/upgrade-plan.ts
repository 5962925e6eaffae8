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
