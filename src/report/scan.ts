import {groupBy} from '../model/collections/multimap.js'
import {wrappedLines} from '../model/text/wrap.js'
import {awaitsAction} from '../route/reasons.js'
import {type Route, ROUTES} from '../route/routing.js'
import type {ScannedResource, ScanResult} from '../workflows/scan.js'
import {diagnosticText} from './diagnostics.js'
import {counted, type Paint, printable, type Style} from './terminal.js'

const LEGEND: Record<Route, readonly [Style, string]> = {
  move: ['green', 'a moved block'],
  import: ['cyan', 'a removed block and an import'],
  split: ['cyan', 'a moved block, and an import for each child'],
  fold: ['cyan', "a removed block, once the owner's body holds the value"],
  keep: ['yellow', 'stays on azurerm'],
}

/** The instances by route and reason, and then the totals, which are what stays on the screen. */
export function scanText(result: ScanResult, paint: Paint): string {
  const byRoute = groupBy(result.resources, ({route}) => route)
  const sections = ROUTES.flatMap((route) => {
    const byReason = groupBy(byRoute.get(route) ?? [], ({reason}) => reason)
    return [...byReason].map(([reason, group]) => groupText(route, reason, group, paint))
  })
  const diagnostics = result.diagnostics.map((diagnostic) => diagnosticText(diagnostic, paint))
  return [...sections, totalsText(result, paint), ...diagnostics].join('\n\n')
}

function groupText(route: Route, reason: string, group: readonly ScannedResource[], paint: Paint): string {
  const label = `${route}: `
  const lines = wrappedLines(printable(reason), 80 - label.length)
  const heading = paint(LEGEND[route][0], label) + lines.join(`\n${' '.repeat(label.length)}`)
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
  const figure = (count: number): string => count.toLocaleString('en-US').padStart(total.toLocaleString('en-US').length)
  const rows = ROUTES.filter((route) => counts[route] > 0).map((route) => {
    const [style, meaning] = LEGEND[route]
    return `  ${figure(counts[route])} ${paint(style, route.padEnd(6))}  ${meaning}`
  })
  const untouched = [
    others.azapi > 0 && counted(others.azapi, 'azapi instance'),
    others.otherProviders > 0 && `${counted(others.otherProviders, 'instance')} of other providers`,
    others.dataSources > 0 && counted(others.dataSources, 'data source'),
  ].filter(Boolean)
  const waiting = resources.filter(({code, status}) => awaitsAction(code) && status !== 'deposed').length

  return [
    paint('bold', total === 0 ? 'The state has no azurerm instances.' : counted(total, 'azurerm instance')),
    ...rows,
    ...(untouched.length > 0 ? [`Left alone: ${untouched.join(', ')}.`] : []),
    ...(waiting > 0 ? [`${counted(waiting, 'kept instance')} can go to azapi after the step named above.`] : []),
  ].join('\n')
}
