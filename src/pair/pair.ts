import type {ModuleSurroundings} from '../config/evaluate/module-instance.js'
import type {Declaration, ModuleTree} from '../config/module-tree.js'
import {formatAddress, type ResourceAddress} from '../model/address.js'
import {type ArmId, armKey} from '../model/arm-id.js'
import type {JsonObject} from '../model/json/json.js'
import type {Statements} from '../model/statements.js'
import {respelled} from '../route/arm-identity.js'
import type {RouteOptions} from '../route/routing.js'
import {SensitiveIds} from '../route/sensitive-ids.js'
import type {State} from '../state/state.js'
import {type Answers, readAnswers} from './answers/answers.js'
import type {PairMap} from './answers/pair-map.js'
import {findLinks, type Link, type Links} from './match/links.js'
import {underCodeScopes} from './match/other-scopes.js'
import {beforeWrongMoves} from './match/wrong-moves.js'
import {cautions} from './settle/cautions.js'
import type {Context} from './settle/context.js'
import {settleLeftovers} from './settle/leftovers.js'
import {reportObstacles} from './settle/obstacles.js'
import {Ownership} from './settle/ownership.js'
import {reportPlannedLosses} from './settle/planned-losses.js'
import {withholdSensitiveImports} from './settle/sensitive-imports.js'
import {settleLinks} from './settle/settle-links.js'
import {importStrandedChildren, type Trials} from './settle/stranded-children.js'
import {Verdicts} from './settle/verdicts.js'
import {mergeEarlier} from './shape/merge-earlier.js'
import {shapeMoves, shapeRemovals} from './shape/shape-blocks.js'
import {Earlier} from './survey/earlier.js'
import {AZAPI_RESOURCE, type Holding, holdingsOf} from './survey/holding.js'
import type {PlanFacts} from './survey/plan-facts.js'
import {Shipped} from './survey/shipped.js'
import {Survey} from './survey/survey.js'
import {Holder} from './tie/holder.js'
import {Ties} from './tie/ties.js'

export interface PairingInput extends Pick<ModuleSurroundings, 'variables' | 'workspace'> {
  readonly state: State
  readonly tree: ModuleTree
  /** The blocks that earlier runs generated, and how to tell them from the code's own. */
  readonly earlier: Statements
  readonly isGenerated: (declaration: Declaration) => boolean
  readonly map?: PairMap
  readonly routeOptions: RouteOptions
  /** Whether an import may hold a value that the state marks as sensitive. */
  readonly sensitiveIds?: boolean
  /** Whether no other state can have this root and this workspace's name. */
  readonly isNamedByWorkspace?: boolean
  /** The program that a printed command starts with. */
  readonly binary?: string
  readonly plan?: PlanFacts
  readonly trials: Trials
}

export interface Pairing {
  /** What the generated files should say, earlier blocks included. */
  readonly statements: Statements
  readonly verdicts: Verdicts
  /** The addresses of the children that are imported though no state names them. */
  readonly stranded: readonly string[]
  readonly context: Context
}

/** Each round can settle one more level of parents. */
const MOST_ROUNDS = 5
/** A search of a module's inputs evaluates it many times, and nobody reads more answers than this. */
const MOST_SEARCHES = 50

/** Pairs a state with the code, and decides the blocks. It reads no file and runs nothing. */
export function pair(input: PairingInput): Pairing {
  const {state, tree, workspace, plan, trials, binary = 'terraform'} = input
  const routeOptions = {...input.routeOptions, state}
  const shipped = new Shipped(tree, input.isGenerated)
  const asStored = holdingsOf(state, shipped, routeOptions)
  const owned = asStored.map(({armId}) => armId).filter((armId) => armId !== undefined)
  const holder = new Holder(owned, workspace, input.isNamedByWorkspace === true)
  const earlier = new Earlier(input.earlier, holder, shipped)
  const trial = matchInRounds(input, asStored, earlier)
  const placed = beforeWrongMoves(asStored, trial.survey, shipped, routeOptions) ?? asStored
  const first = placed === asStored ? trial : matchInRounds(input, placed, earlier)
  const holdings = underCodeScopes(placed, first.found) ?? placed
  const {survey, answers, found} = holdings === placed ? first : matchInRounds(input, holdings, earlier)

  const ownership = new Ownership(survey, found.links)
  const verdicts = new Verdicts()
  let searches = 0
  const maySteer = () => ++searches <= MOST_SEARCHES
  const context = {survey, shipped, earlier, answers, ownership, routeOptions, verdicts, maySteer, binary}
  reportObstacles(context, holdings)
  settleLinks(context, found.links)
  settleLeftovers(context, found)
  const stranded = importStrandedChildren(context, found, trials)
  for (const caution of cautions(context, found, trials.planned ? [] : stranded, state)) {
    verdicts.diagnostics.push(caution)
  }
  if (!input.sensitiveIds) withholdSensitiveImports(context, SensitiveIds.of(state))
  if (plan) reportPlannedLosses(context, plan, trials.planned)

  const forgetting = shapeRemovals(context, holdings)
  const moves = [...shapeMoves(context, holdings), ...forgetting.moves]
  const ties = new Ties(context, holder, input.sensitiveIds ? undefined : SensitiveIds.of(state))
  return {
    statements: mergeEarlier(context, holdings, moves, forgetting.removals, ties),
    verdicts,
    stranded: stranded.map(({text}) => text),
    context,
  }
}

interface Round {
  readonly survey: Survey
  readonly answers: Answers
  readonly found: Links
}

/** A pair gives its target an id, which may be all that another target's parent or body was waiting for. */
function matchInRounds(input: PairingInput, holdings: readonly Holding[], earlier: Earlier): Round {
  const {tree, workspace, variables, plan, map} = input
  const stored = storedAttributes(input, holdings)
  const round = (learnt: ReadonlyMap<string, JsonObject>): Round => {
    const lookUp = (address: ResourceAddress) => {
      const text = formatAddress(address)
      return learnt.get(text) ?? stored.get(text)
    }
    const survey = new Survey(tree, {variables, workspace, stored: lookUp}, holdings, plan)
    const answers = readAnswers(map, survey, (address) => earlier.handles(address))
    const found = findLinks(survey, answers, (holding, child) => earlier.destinationOf(holding, child))
    return {survey, answers, found}
  }

  // Only what a round has learnt outlives it, as its survey is large.
  let known = {links: 0, learnt: new Map<string, JsonObject>()}
  const lastRound = (rounds: number): Round | undefined => {
    const current = round(known.learnt)
    const {links} = current.found
    if (links.length <= known.links || rounds === MOST_ROUNDS) return current
    known = {links: links.length, learnt: new Map(links.map((link) => [link.target.text, attributesAfter(link)]))}
    return undefined
  }
  for (let rounds = 1; ; rounds++) {
    const last = lastRound(rounds)
    if (last) return last
  }
}

const azapiAttributes = ({text, name, parentId}: ArmId): JsonObject => ({id: text, name, parent_id: parentId})

/** A move across types keeps only the id. */
function attributesAt(address: ResourceAddress, {instance, armId}: Holding): JsonObject {
  if (address.type === instance.address.type) return instance.attributes
  return armId && address.type === AZAPI_RESOURCE ? azapiAttributes(armId) : {}
}

function attributesAfter({holding, child, target}: Link): JsonObject {
  if (child) return azapiAttributes(child)
  // An import gives the id under the code's spelling of its type.
  const {armId} = holding
  const armType = target.address.type === AZAPI_RESOURCE ? target.armType : undefined
  const isRespelled = armId && armType && armType !== armId.type && armKey(armType) === armKey(armId.type)
  return attributesAt(target.address, isRespelled ? {...holding, armId: respelled(armId, armType)} : holding)
}

function storedAttributes({state, plan}: PairingInput, holdings: readonly Holding[]): Map<string, JsonObject> {
  const stored = new Map(holdings.map((holding) => [holding.text, attributesAt(holding.address, holding)]))
  for (const {address, attributes} of state.instances) {
    if (address.mode === 'data') stored.set(formatAddress(address), attributes)
  }
  for (const {address, values} of plan?.plan.prior ?? []) {
    if (address.mode === 'data') stored.set(formatAddress(address), values)
  }
  return stored
}
