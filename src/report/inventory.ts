import {formatModuleAddress, parseAddress, withoutKeys} from '../model/address.js'
import {groupBy} from '../model/collections/multimap.js'
import {compare} from '../model/collections/ordering.js'
import {ROUTES} from '../route/routing.js'
import type {ScannedResource, ScanResult} from '../workflows/scan.js'
import {totalsText} from './scan.js'
import {type Paint, printable} from './terminal.js'

const MOST_MODULES = 15
const NAME_WIDTH = 40

/** A state on one screen: what the routes mean, and then how many instances of each module take each. */
export function inventoryText(result: ScanResult, paint: Paint): string {
  const routes = ROUTES.filter((route) => result.counts[route] > 0)
  const modules = [...groupBy(result.resources, moduleOf)].sort(([, a], [, b]) => b.length - a.length)
  if (modules.length < 2) return totalsText(result, paint)
  const rest = modules.splice(MOST_MODULES)
  modules.sort(([a], [b]) => compare(a, b))
  if (rest.length > 0) modules.push([`${rest.length} more`, rest.flatMap(([, resources]) => resources)])

  const width = Math.min(Math.max(...modules.map(([name]) => name.length), 'Module'.length), NAME_WIDTH)
  const line = (name: string, cells: readonly string[]): string => {
    const fitted = name.length > width ? `...${name.slice(3 - width)}` : name.padEnd(width)
    return printable(fitted) + cells.map((cell) => cell.padStart(8)).join('')
  }
  const rows = modules.map(([name, resources]) => {
    const byRoute = groupBy(resources, ({route}) => route)
    return line(
      name,
      routes.map((route) => byRoute.get(route)?.length.toLocaleString('en-US') ?? '-'),
    )
  })
  return [totalsText(result, paint), '', paint('bold', line('Module', routes)), ...rows].join('\n')
}

function moduleOf({address}: ScannedResource): string {
  const parsed = parseAddress(address)
  return (parsed && formatModuleAddress(withoutKeys(parsed).module)) || '(root)'
}
