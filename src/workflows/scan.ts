import {formatAddress} from '../model/address.js'
import {armKey} from '../model/arm-id.js'
import type {Diagnostic} from '../model/diagnostic.js'
import type {Outcome} from '../model/run/outcome.js'
import type {ReasonCode} from '../route/reasons.js'
import {routeOf} from '../route/route.js'
import type {Route, RouteOptions, Routing} from '../route/routing.js'
import {SensitiveIds} from '../route/sensitive-ids.js'
import {readStateFile} from '../state/read.js'
import type {State, StateInstance} from '../state/state.js'
import type {RootOptions} from './root/options.js'
import type {Root} from './root/root.js'

export type ScanChoices = Pick<RouteOptions, 'secrets' | 'strategy'>

export interface ScanOptions extends RootOptions, ScanChoices {}

export interface ScannedResource {
  readonly address: string
  readonly route: Route
  readonly code: ReasonCode
  readonly reason: string
  /** For a fold, the owner's. Null for what has none. */
  readonly armId: string | null
  readonly armType: string | null
  /** The ids of the ARM resources that its inline blocks stand for. */
  readonly children?: readonly string[]
  readonly providerAlias?: string
  readonly status?: 'deposed' | 'tainted'
}

export interface ScanResult {
  readonly outcome: Outcome
  readonly state: Pick<State, 'format' | 'lineage' | 'serial'>
  readonly counts: Readonly<Record<Route, number>>
  /** What has no route, and is never touched. */
  readonly others: {readonly azapi: number; readonly dataSources: number; readonly otherProviders: number}
  /** In the order of the state. */
  readonly resources: readonly ScannedResource[]
  readonly diagnostics: readonly Diagnostic[]
}

/** Lists each azurerm instance with its route. Only a backend that is not local needs Terraform. */
export async function scan(options: ScanOptions): Promise<ScanResult> {
  if (options.state !== undefined) return scanState(await readStateFile(options.state), options)
  const {withRoot} = await import('./root/root.js')
  return withRoot(options, (root) => scanIn(root, options))
}

export async function scanIn(root: Root, choices: ScanChoices = {}): Promise<ScanResult> {
  return scanState(await root.state(), choices)
}

function scanState(state: State, {secrets, strategy}: ScanChoices = {}): ScanResult {
  const options = {secrets, strategy, state}
  const counts = {move: 0, import: 0, split: 0, fold: 0, keep: 0}
  const others = {azapi: 0, dataSources: 0, otherProviders: 0}
  const resources: ScannedResource[] = []
  for (const instance of state.instances) {
    const routing = routeOf(instance, options)
    if (routing) {
      counts[routing.route]++
      resources.push(scanned(instance, routing))
    } else if (instance.address.mode === 'data') {
      others.dataSources++
    } else {
      others[instance.provider.name === 'azapi' ? 'azapi' : 'otherProviders']++
    }
  }

  const {format, serial, lineage} = state
  const diagnostics = [...state.diagnostics, ...sharedIds(resources)]
  const shown = SensitiveIds.of(state).hiddenIn(resources)
  return {outcome: 'done', state: {format, serial, lineage}, counts, others, resources: shown, diagnostics}
}

function scanned({address, provider, status}: StateInstance, routing: Routing): ScannedResource {
  const {route, code, reason, armId, children} = routing
  return {
    address: formatAddress(address),
    route,
    code,
    reason,
    armId: armId?.text ?? null,
    armType: armId?.type ?? null,
    children: children.length > 0 ? children.map((child) => child.text) : undefined,
    providerAlias: provider.alias,
    status: status === 'current' ? undefined : status,
  }
}

/** azapi would delete the resource with whichever of its two owners went first. */
function sharedIds(resources: readonly ScannedResource[]): Diagnostic[] {
  const owners = new Map<string, string>()
  const diagnostics: Diagnostic[] = []
  for (const {address, armId, route} of resources) {
    if (armId === null || route === 'fold' || route === 'keep') continue
    const key = armKey(armId)
    const first = owners.get(key)
    if (first === undefined) {
      owners.set(key, address)
    } else {
      const message = 'Two instances own one ARM resource.'
      const remedy = `The other is ${first}.\nDrop one of them with a \`removed\` block before you migrate.`
      diagnostics.push({severity: 'warning', code: 'double-owned', message, remedy, address})
    }
  }
  return diagnostics
}
