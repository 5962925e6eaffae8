import {groupBy} from '../model/collections/multimap.js'
import {wrappedLines} from '../model/text/wrap.js'
import {awaitsAction} from '../route/reasons.js'
import {type Route, ROUTES} from '../route/routing.js'
import type {ScannedResource, ScanResult} from '../workflows/scan.js'
import {diagnosticText} from './diagnostics.js'
import {tallyText} from './tally.js'
import {counted, type Paint, printable, type Style} from './terminal.js'

const STYLES: Record<Route, Style> = {move: 'green', import: 'cyan', split: 'cyan', fold: 'cyan', keep: 'yellow'}

export const ROUTE_MEANINGS: Record<Route, string> = {
  move: 'can move to azapi unchanged',
  import: 'can leave the state, and be imported into azapi',
  split: 'can move, with an import for each resource inside',
  fold: 'can become a property of another resource, as an association does',
  keep: 'must stay on azurerm',
}

/** The totals, which say what each route means, and then the instances by route and reason. */
export function scanText(result: ScanResult, paint: Paint): string {
  const byRoute = groupBy(result.resources, ({route}) => route)
  const sections = ROUTES.flatMap((route) => {
    const byReason = groupBy(byRoute.get(route) ?? [], ({reason}) => reason)
    return [...byReason].map(([reason, group]) => groupText(route, reason, group, paint))
  })
  const diagnostics = result.diagnostics.map((diagnostic) => diagnosticText(diagnostic, paint))
  return [totalsText(result, paint), ...sections, closingText(result), ...diagnostics].filter(Boolean).join('\n\n')
}

/** A long list has pushed the totals off the screen. */
function closingText({resources, counts}: ScanResult): string {
  if (resources.length === 0) return ''
  const parts = ROUTES.flatMap((route) =>
    counts[route] > 0 ? `${counts[route].toLocaleString('en-US')} ${route}` : [],
  )
  const waiting = resources.filter(({code, status}) => awaitsAction(code) && status !== 'deposed').length
  return [
    `${counted(resources.length, 'azurerm instance')}: ${parts.join(', ')}.`,
    ...(waiting > 0 ? [`${counted(waiting, 'kept instance')} can go to azapi after the step named above.`] : []),
  ].join('\n')
}

function groupText(route: Route, reason: string, group: readonly ScannedResource[], paint: Paint): string {
  const label = `${route}: `
  const lines = wrappedLines(printable(reason), 80 - label.length)
  const heading = paint(STYLES[route], label) + lines.join(`\n${' '.repeat(label.length)}`)
  return [heading, ...group.map((resource) => resourceText(resource, paint))].join('\n')
}

function resourceText({address, status, route, armType, armId, children = []}: ScannedResource, paint: Paint): string {
  const details = armId === null ? [] : [`${route === 'fold' ? 'into ' : ''}${armType}`, armId]
  return [
    `  ${printable(address)}${status ? ` (${status})` : ''}`,
    ...[...details, ...children.map((child) => `+ ${child}`)].map((line) => `    ${paint('dim', printable(line))}`),
  ].join('\n')
}

export function totalsText({resources, counts, others}: ScanResult, paint: Paint): string {
  const total = resources.length
  const parts = ROUTES.filter((route) => counts[route] > 0).map(
    (route) => [counts[route], `${ROUTE_MEANINGS[route]} (${paint(STYLES[route], route)})`] as const,
  )
  const untouched = [
    others.azapi > 0 && counted(others.azapi, 'azapi instance'),
    others.otherProviders > 0 && `${counted(others.otherProviders, 'instance')} of other providers`,
    others.dataSources > 0 && counted(others.dataSources, 'data source'),
  ].filter(Boolean)
  const title =
    total === 0 ? 'The state has no azurerm instances' : `In the state, ${counted(total, 'azurerm instance')}`
  return tallyText({title, parts, notes: untouched.length > 0 ? [`Left alone: ${untouched.join(', ')}.`] : []}, paint)
}
