// Holds what the converted code did to what azurerm did.
import {isDeepStrictEqual} from 'node:util'

import type {ConvertedBlock} from '../../src/convert/outcome.js'
import {compareStores, type Leeway} from '../../src/emulator/compare/compare-stores.js'
import type {Json} from '../../src/model/json/json.js'
import {shortId} from '../oracle/finding.js'
import {type Judged, replaces} from './case.js'
import {sentAt} from './secrets.js'
import type {Actions, Outcome} from './trial.js'
import type {World} from './world.js'

/** One way in which the twins differ. */
export interface Mismatch {
  readonly aspect: 'action' | 'error' | 'second plan' | 'stays' | 'store'
  /** A block's address, or for the store an ARM id less its group. */
  readonly at: string
  /** For the store: the path in the body, which is empty for the resource as a whole. */
  readonly path?: string
  readonly azurerm?: Json
  readonly ours?: Json
  /** For an update that only one twin plans: it was applied, and both left the same in Azure. */
  readonly endsAlike?: boolean
}

export interface Yardstick extends Leeway {
  readonly converted: readonly ConvertedBlock[]
  /** Whether a forced replacement must be one here too. */
  readonly isGuarded: boolean
  /** Before the edit. */
  readonly world: World
  /** The instances, of either twin, that plan an update with no edit. */
  readonly restless: readonly string[]
}

const blockOf = (instance: string) => instance.replace(/\[.*/, '')

const isMild = (action: Json | undefined) => action === 'nothing' || action === 'update'

/** Whether only an apply can tell that it matters. */
export const isDoubt = ({aspect, azurerm, ours}: Mismatch) => aspect === 'action' && isMild(azurerm) && isMild(ours)

function strongest(actions: Actions, blocks: readonly string[]): string {
  const own = Object.entries(actions).flatMap(([instance, action]) =>
    blocks.includes(blockOf(instance)) ? [action] : [],
  )
  const isSwap = own.includes('create') && own.includes('delete')
  return isSwap
    ? 'replace'
    : (['replace', 'delete', 'create', 'update'].find((action) => own.includes(action)) ?? 'nothing')
}

function compareActions(expected: Judged, actions: Actions, {converted, isGuarded, restless}: Yardstick): Mismatch[] {
  const noisy = new Set(restless.map(blockOf))
  const owned = converted.filter(({route}) => route !== 'fold')
  return owned.flatMap(({address, to}): Mismatch[] => {
    const [main = '', ...children] = to
    const folds = converted
      .filter((other) => other.route === 'fold' && other.to.includes(main))
      .map((one) => one.address)
    const [own, ours] = [strongest(expected.actions, [address]), strongest(actions, [main])]
    // An edit of an association is one of its owner, and an edit of a child is one of what it was part of.
    const azurerm = own === 'nothing' && strongest(expected.actions, folds) !== 'nothing' ? 'update' : own
    const whole = ours === 'nothing' && strongest(actions, children) !== 'nothing' ? 'update' : ours
    if (azurerm === whole || (azurerm === 'replace' && whole === 'update' && !isGuarded)) return []
    if (isMild(azurerm) && isMild(whole) && [address, ...folds, ...to].some((block) => noisy.has(block))) return []
    // Where both leave the same in Azure, a write of azurerm's that changes nothing is no loss.
    if (azurerm === 'update' && whole === 'nothing' && expected.applies) return []
    return [{aspect: 'action', at: address, azurerm, ours: whole}]
  })
}

export function storeMismatches(theirs: World['store'], ours: World['store'], leeway: Leeway): Mismatch[] {
  return compareStores(theirs, ours, leeway).map(({id, path, expected, actual}) => ({
    aspect: 'store',
    at: shortId(id),
    path,
    azurerm: expected,
    ours: actual,
  }))
}

function unsentSecrets({secrets = [], store = []}: Judged, world: World): Mismatch[] {
  return secrets.flatMap((secret): Mismatch[] => {
    const [at, ours] = [shortId(new Map(store).get(secret.id)?.id ?? secret.id), sentAt(world, secret)]
    return isDeepStrictEqual(ours, secret.values)
      ? []
      : [{aspect: 'store', at, path: secret.path, azurerm: secret.values, ours}]
  })
}

export function secondPlanMismatches({again = {}}: Outcome, restless: readonly string[] = []): Mismatch[] {
  const fresh = Object.entries(again).filter(([instance]) => !restless.includes(instance))
  return fresh.map(([at, ours]) => ({aspect: 'second plan', at, ours}))
}

export function judge(expected: Judged, outcome: Outcome, yardstick: Yardstick): Mismatch[] {
  const {error, world, actions} = outcome
  const stores = expected.store && world ? storeMismatches(expected.store, world.store, yardstick) : []
  if (error === undefined) {
    return [
      ...compareActions(expected, actions, yardstick),
      ...stores,
      ...(world ? unsentSecrets(expected, world) : []),
      ...secondPlanMismatches(outcome, yardstick.restless),
    ]
  }
  const mayBeRefused = !yardstick.isGuarded && replaces(expected) && world !== undefined
  if (!mayBeRefused || !/RESPONSE 4\d\d/.test(error)) return [{aspect: 'error', at: '', ours: error}]
  const existed = new Set(yardstick.world.store.map(([, {id}]) => shortId(id)))
  return stores.filter(({at, path, ours}) => path === '' && ours === undefined && existed.has(at))
}
