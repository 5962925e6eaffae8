import type {InputChange} from '../../config/evaluate/steer.js'
import {formatAddress, type ResourceAddress} from '../../model/address.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {Choice} from '../answers/pair-map.js'
import type {MatchGround} from '../match/match.js'
import type {Holding} from '../survey/holding.js'

export interface Pair {
  /** The address in the state. */
  readonly from: string
  readonly to: string
  readonly armId: string | undefined
  /** `shipped` needs no block in the root: the code's own `moved` blocks take it there. */
  readonly route: 'import' | 'move' | 'shipped'
  readonly evidence: MatchGround | 'map' | 'moved-block'
}

export interface Noted {
  readonly address: string
  readonly reason: string
}

/** An instance that the plan would lose unless someone acts. */
export interface Decision {
  /** The address in the state, which is also what a map calls it. */
  readonly address: string
  readonly armId: string | undefined
  /** What the plan does with it as things stand. A `broken` one fails its move, or the apply. */
  readonly fate: 'broken' | 'destroyed' | 'forgotten' | 'replaced'
  readonly reason: string
  /** The addresses in the code that it may have become. */
  readonly candidates: readonly string[]
  /** A module input that settles it. */
  readonly input?: InputChange
  /** Any other step that settles it, or that must come before `hcl` is used. */
  readonly remedy?: string
  /** What a map may answer, besides an address. */
  readonly choices: readonly Choice[]
}

export interface OpenCase {
  readonly kind: 'doubtful' | 'dropped' | 'replaced'
  readonly holding: Holding
  readonly decision: Decision
  /** Whether a resource block in the root could take it over. */
  readonly canBeKept?: boolean
}

/** What becomes of each instance, gathered before any block is shaped. */
export class Verdicts {
  readonly pairs: Pair[] = []
  readonly moves: {readonly holding: Holding; readonly to: ResourceAddress; readonly why?: string}[] = []
  readonly forgets: {readonly holding: Holding; readonly why: string}[] = []
  readonly imports: {readonly to: ResourceAddress; readonly id: string; readonly why: string}[] = []
  /** Those that are forgotten with no new address, whoever's block does it. */
  readonly forgotten: Noted[] = []
  /** The imports that belong to no pair. */
  readonly adopted: Noted[] = []
  readonly open: OpenCase[] = []
  readonly kept: Holding[] = []
  readonly letGo: Holding[] = []
  readonly diagnostics: Diagnostic[] = []
  /** Set when a plan that shows the configured bodies could settle something. */
  wantsBodies = false

  /** Whether every plan fails, whatever the blocks, until the state is changed. */
  get cannotPlan(): boolean {
    return this.open.some(({holding}) => holding.obstacle?.isAvoidable === false)
  }

  keep(holding: Holding): void {
    this.kept.push(holding)
  }

  /** Lets the plan destroy or replace it. */
  release(holding: Holding): void {
    this.letGo.push(holding)
  }

  adopt(to: ResourceAddress, id: string, why: string): void {
    this.imports.push({to, id, why})
    this.adopted.push({address: formatAddress(to), reason: why})
  }
}
