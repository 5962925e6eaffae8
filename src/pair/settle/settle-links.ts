import {type ArmId, armKey} from '../../model/arm-id.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {respelled} from '../../route/arm-identity.js'
import {routeOf} from '../../route/route.js'
import type {Link} from '../match/links.js'
import {moveFault, OTHER_ARM_TYPE} from '../match/wrong-moves.js'
import {AZAPI_RESOURCE, type Holding, isAzure, stateAddress} from '../survey/holding.js'
import {canBeOvertaken, type MoveRule} from '../survey/move-index.js'
import type {Target} from '../survey/target.js'
import {type ArrivalFault, Arrivals} from './arrivals.js'
import type {Context} from './context.js'
import type {Pair} from './verdicts.js'

const INLINE_CHILD = 'It was an inline block of its parent, and exists already.'
const CHAINED = "The module's own move stops at an address that it does not declare."

/** The import id: under the code's own spelling, so that letter case cannot force a replacement, and its API version. */
export function importId(armId: ArmId, target: Target): string {
  const {id, armType = armId.type, apiVersion} = target
  const text = id !== undefined && armKey(id) === armKey(armId.text) ? id : respelled(armId, armType).text
  return apiVersion ? `${text}?api-version=${apiVersion}` : text
}

/** Chooses the blocks for each pair, and checks the pairs that the code's own moves make. */
export function settleLinks(context: Context, links: readonly Link[]): void {
  const settler = new Settler(context)
  for (const holding of context.survey.staying.values()) settler.checkStaying(holding)
  for (const link of links) settler.settle(link)
}

class Settler {
  readonly #arrivals: Arrivals
  readonly #reported = new Set<MoveRule>()

  constructor(private readonly context: Context) {
    this.#arrivals = new Arrivals(context)
  }

  checkStaying(holding: Holding): void {
    if (holding.address.type !== AZAPI_RESOURCE || !isAzure(holding)) return
    const {armId, via} = holding
    const target = this.context.survey.targetAt(holding.address)
    const fault = moveFault(holding, target, this.context.routeOptions)
    const unmovable = fault === OTHER_ARM_TYPE ? undefined : fault
    if (fault) this.#reportMove(holding, 'warning', fault)
    const objection = unmovable
      ? this.#arrivals.unmovable(holding, target, unmovable)
      : armId && (this.#arrivals.check(holding, armId, target) ?? this.#arrivals.checkCase(armId, target))
    if (objection) this.#object(holding, objection)
    else if (via.length > 0) this.#record({holding, target}, 'shipped', 'moved-block')
  }

  settle(link: Link): void {
    const {holding, child, target, evidence} = link
    if (child) return this.#adopt(link, child, INLINE_CHILD)
    const armId = target.address.type === AZAPI_RESOURCE ? holding.armId : undefined
    const whyImport = armId && this.#whyImport(holding, target)
    const objection =
      armId &&
      (this.#arrivals.check(holding, armId, target) ??
        (whyImport ? undefined : this.#arrivals.checkCase(armId, target)))
    if (objection) this.#object(holding, objection)
    // With no move in the way, the HCL that keeps it in the root can be pasted as it is.
    if (objection && evidence !== 'map' && (objection.adoptable || whyImport)) return

    const entry = this.#entryTo(link)
    if (armId && (whyImport || !entry)) {
      const why = whyImport ?? 'Another moved block has the same destination.'
      this.context.verdicts.forgets.push({holding, why: `Imported as azapi instead. ${why}`})
      return this.#adopt(link, armId, why)
    }
    const isChained = !holding.obstacle && holding.via.at(-1)?.from.kind === 'resource'
    if (isChained) this.#reportMove(holding, 'note', 'It ends at an address that the code does not declare.')
    const byHand = evidence === 'map' ? 'Paired by hand.' : undefined
    const why = isChained ? CHAINED : byHand
    this.context.verdicts.moves.push({holding, to: entry ?? target.address, why})
    this.#record(link, 'move', evidence)
  }

  /** Where a move has to end: at the target, or at the start of the code's own move to it. */
  #entryTo({holding, target}: Link) {
    const {shipped} = this.context
    const {moves} = shipped
    const last = moves.hopTo(target.address)
    // Its way is through a keyed address, so it does not clash with a block for the whole resource.
    if (holding.obstacle) return !last || canBeOvertaken(last.rule) ? target.address : undefined
    let entry = target.address
    for (let from = moves.sourceOf(entry), steps = 0; from && steps < 100; from = moves.sourceOf(entry), steps++) {
      entry = from
    }
    if (shipped.unplannableHop(moves.follow(entry).hops)) return undefined
    return entry.type === holding.address.type || entry.type === target.address.type ? entry : undefined
  }

  #whyImport(holding: Holding, target: Target): string | undefined {
    const {routeOptions, earlier, shipped} = this.context
    if (shipped.importsTo(target.address)) return 'An import block of yours takes it over.'
    if (holding.removal?.destroy === false) return 'A removed block forgets its old address.'
    // Once the code's own block has moved it across types, the rest of the way is a move too.
    if (!holding.routing || holding.address.type === AZAPI_RESOURCE) return undefined
    if (holding.routing.code === 'other-scope') return holding.routing.reason
    const wasImported = holding.armId && earlier.importTargetOf(holding.armId.text) === target.text
    const strategy = wasImported && routeOptions.strategy === 'auto' ? 'import' : routeOptions.strategy
    const targetType = target.armType
    const isAsRouted = strategy === routeOptions.strategy && targetType === holding.armId?.type
    const routing = isAsRouted ? holding.routing : routeOf(holding.instance, {...routeOptions, strategy, targetType})
    return routing?.route === 'import' ? routing.reason : undefined
  }

  #adopt(link: Link, armId: ArmId, why: string): void {
    const {shipped, verdicts} = this.context
    const {address} = link.target
    if (!shipped.importsTo(address)) verdicts.imports.push({to: address, id: importId(armId, link.target), why})
    this.#record(link, 'import', link.evidence)
  }

  #record({holding, child, target}: Omit<Link, 'evidence'>, route: Pair['route'], evidence: Pair['evidence']) {
    const armId = (child ?? holding.armId)?.text
    this.context.verdicts.pairs.push({from: stateAddress(holding), to: target.text, armId, route, evidence})
  }

  #isLetGo(holding: Holding): boolean {
    return this.context.answers.choices.get(holding) === 'destroy'
  }

  #object(holding: Holding, {adoptable, fate, ...objection}: ArrivalFault): void {
    const {verdicts} = this.context
    if (!fate && this.#isLetGo(holding)) return verdicts.release(holding)
    const address = stateAddress(holding)
    const armId = holding.armId?.text
    const choices = fate ? [] : (['destroy'] as const)
    const decision = {address, armId, fate: fate ?? 'replaced', ...objection, candidates: [], choices} as const
    verdicts.open.push({kind: 'replaced', holding, decision, canBeKept: adoptable})
  }

  #reportMove({via}: Holding, severity: Diagnostic['severity'], fault: string): void {
    const rule = via.at(-1)
    if (!rule || this.#reported.has(rule)) return
    this.#reported.add(rule)
    const remedy = severity === 'note' ? 'The generated blocks carry on from there.' : undefined
    const message = `This moved block does not work as it stands. ${fault}`
    this.context.verdicts.diagnostics.push({severity, code: 'wrong-move', message, remedy, place: rule.place})
  }
}
