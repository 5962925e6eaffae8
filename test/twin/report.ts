import {brief} from './second-plan.js'
import type {Finding} from './twin.js'

function essenceOf(error: string): string {
  const text = error
    .replaceAll(/\/subscriptions\/[^/]+\/resourceGroups\/[^/]+\/providers\//gi, '')
    .replaceAll(/\s+/g, ' ')
  const refusal =
    /^(\S+?):? .*?(PUT|PATCH|DELETE|GET|POST) https.*?(RESPONSE \d+).*?"code": "(\w+)", "message": "(.*?)"/.exec(text)
  return (refusal?.slice(1).join(' ') ?? text).slice(0, 500)
}

function whatDiffers({aspect, at, path, azurerm, ours, endsAlike}: Finding): string {
  if (aspect === 'error') return `fails: ${essenceOf(String(ours))}`
  if (aspect === 'stays') return `${at} stays: ${ours}`
  if (aspect === 'second plan') return `second plan: ${at} ${ours}`
  if (aspect === 'action') {
    return `action on ${at}: azurerm ${azurerm}, ours ${ours}${endsAlike ? ', and Azure ends the same' : ''}`
  }
  return `store ${[at.replace(/^Microsoft\.\w+\//i, ''), path].filter(Boolean).join(' ')}: azurerm ${brief(azurerm)}, ours ${brief(ours)}`
}

export const lineOf = (finding: Finding) => `${finding.title} => ${whatDiffers(finding)}`

/** One line for each difference, with the forms and stages in which it showed. */
export function describeFindings(findings: readonly Finding[]): string[] {
  const places = new Map<string, Set<string>>()
  for (const finding of findings) {
    places.set(lineOf(finding), (places.get(lineOf(finding)) ?? new Set()).add(finding.place))
  }
  return [...places].map(([line, where]) => `${line}  [${[...where].sort().join('; ')}]`).sort()
}

/** The edits of each case that has several and showed a difference. */
export function describeGroups(findings: readonly Finding[]): string[] {
  const groups = findings.filter(({edits, title}) => edits.length > 0 && edits[0] !== title)
  return [
    ...new Set(groups.map(({title, edits}) => `${title}: ${edits.map((edit) => edit.slice(0, 110)).join(' | ')}`)),
  ].sort()
}
