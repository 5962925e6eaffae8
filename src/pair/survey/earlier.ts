import {formatAddress, type ResourceAddress, withoutKeys} from '../../model/address.js'
import {type ArmId, armKey} from '../../model/arm-id.js'
import type {Move, Removal, Statements} from '../../model/statements.js'
import type {Holder} from '../tie/holder.js'
import type {Holding} from './holding.js'
import {MoveIndex, type MoveRule, wholeResource} from './move-index.js'
import type {Shipped} from './shipped.js'

/** What earlier runs wrote, for this state or for others. */
export class Earlier {
  readonly #rules: Map<MoveRule, Move>
  readonly #index: MoveIndex
  readonly #removals: Map<string, Removal>
  /** The import targets, by the id less its API version. */
  readonly #targets = new Map<string, string>()

  constructor(
    readonly statements: Statements,
    readonly holder: Holder,
    private readonly shipped: Shipped,
  ) {
    const end = (resource: ResourceAddress) => ({kind: 'resource', resource}) as const
    this.#rules = new Map(statements.moves.map((move) => [{path: [], from: end(move.from), to: end(move.to)}, move]))
    this.#index = new MoveIndex([...this.#rules.keys()])
    this.#removals = new Map(statements.removals.map((removal) => [formatAddress(removal.from), removal]))
    for (const {to, ids} of statements.imports) {
      for (const {id} of ids) this.#targets.set(armKey(id.replace(/\?.*/, '')), formatAddress(to))
    }
  }

  /** The earlier blocks that move an instance, and where they leave it. Undefined if none does. */
  journeyOf(address: ResourceAddress): {moves: Move[]; to: ResourceAddress} | undefined {
    const {address: to, via} = this.#index.follow(address)
    return via.length > 0 ? {moves: via.flatMap((rule) => this.#rules.get(rule) ?? []), to} : undefined
  }

  /** The earlier block that forgets an instance, where it is or where it was parked. */
  removalOf(address: ResourceAddress): Removal | undefined {
    if (this.#removals.size === 0) return undefined
    return this.#removals.get(formatAddress(withoutKeys(this.journeyOf(address)?.to ?? address)))
  }

  importTargetOf(id: string): string | undefined {
    return this.#targets.get(armKey(id))
  }

  destinationOf({address, armId}: Holding, child: ArmId | undefined): string | undefined {
    const id = child ?? armId
    const moved = child ? undefined : this.journeyOf(address)
    const imported = id && this.#targets.size > 0 ? this.importTargetOf(id.text) : undefined
    return imported ?? (moved && formatAddress(this.shipped.moves.follow(moved.to).address))
  }

  /** Whether any block in the root or a module takes an address, or some instance of it, away. */
  handles(address: ResourceAddress): boolean {
    const {address: last, via} = this.shipped.moves.follow(address)
    if (via.length > 0 || this.journeyOf(last) || this.removalOf(last) || this.shipped.removalOf(last)) return true
    const resource = formatAddress(address)
    return (
      address.key === undefined &&
      this.statements.moves.some(({from}) => formatAddress(wholeResource(from)) === resource)
    )
  }
}
