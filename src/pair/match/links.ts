import {type ArmId, armKey} from '../../model/arm-id.js'
import type {Answers} from '../answers/answers.js'
import {AZAPI_RESOURCE, canBecomeAzapi, type Holding, isAzure} from '../survey/holding.js'
import type {Survey} from '../survey/survey.js'
import type {Target} from '../survey/target.js'
import {match, type MatchGround, type Party, type Traits} from './match.js'
import {traitsOfAzapi, traitsOfAzurerm, traitsOfId, traitsOfStored} from './traits.js'

/** Something in the state that needs a place in the code. */
export interface Claimant extends Party {
  readonly holding: Holding
  /** Set for an ARM resource that the holding has as an inline block. */
  readonly child?: ArmId
}

export interface Offer extends Party {
  readonly target: Target
}

export interface Link {
  readonly holding: Holding
  readonly child?: ArmId
  readonly target: Target
  readonly evidence: MatchGround | 'map'
}

export interface Links {
  readonly links: readonly Link[]
  /** The azapi sources and targets that found no partner. */
  readonly sources: readonly Claimant[]
  readonly offers: readonly Offer[]
}

/** The address that an earlier run sent an instance or an ARM id to. */
export type Recall = (holding: Holding, armId: ArmId | undefined) => string | undefined

/** Feeds the matcher: first with the azapi blocks, then with the azurerm blocks for whatever is left. */
export function findLinks(survey: Survey, answers: Answers, recall: Recall): Links {
  const stated = [...answers.pairs].map(([holding, target]): Link => ({holding, target, evidence: 'map'}))
  const taken = new Set(answers.pairs.values())
  const undecided = survey.leaving.filter((one) => isAzure(one) && !answers.pairs.has(one) && !answers.choices.has(one))
  const placed = (holding: Holding, traits: Traits, child?: ArmId): Claimant => {
    const anchor = survey.evaluation.nearestModule(holding.address.module).address.length
    return {holding, child, traits: Object.assign(traits, {anchor, destination: recall(holding, child)})}
  }
  const offersFor = (
    sources: readonly Claimant[],
    types: string[],
    describe: (target: Target) => Traits | undefined,
  ) => {
    const shapes = () => sources.map(({traits: {address, type}, child}) => ({address, type, childName: child?.name}))
    return survey
      .vacancies(new Set(types), shapes)
      .map((target) => ({target, traits: taken.has(target) ? undefined : describe(target)}))
      .filter((offer): offer is Offer => offer.traits !== undefined)
  }

  const sources = azapiSources(survey, undecided, stated, placed)
  const offers = offersFor(sources, [AZAPI_RESOURCE], traitsOfAzapi)
  const toAzapi = match(sources, offers)
  const linked = new Set<Claimant | Holding | Offer>()
  for (const {source, target} of toAzapi) {
    linked.add(source).add(target)
    if (!source.child) linked.add(source.holding)
  }

  const unlinked = undecided.filter((holding) => holding.address.type !== AZAPI_RESOURCE && !linked.has(holding))
  const claimed = unlinked.some(({armId}) => armId) ? [...stated, ...toAzapi.map(({source}) => source)] : []
  const owned = new Set([...survey.owners.keys(), ...claimed.map(idOf)])
  const rest = unlinked
    .filter((holding) => isFirstOwner(holding, owned))
    .map((holding) => placed(holding, traitsOfStored(holding.address, holding.instance)))
  const types = rest.map(({traits}) => traits.type)
  const withinAzurerm = rest.length > 0 ? match(rest, offersFor(rest, types, traitsOfAzurerm)) : []

  const found = [...toAzapi, ...withinAzurerm].map(({source: {holding, child}, target: {target}, evidence}) => {
    return {holding, child, target, evidence}
  })
  // An instance that stays on azurerm keeps its inline children.
  const onAzurerm = new Set(withinAzurerm.map(({source}) => source.holding))
  const isLeft = ({holding}: Claimant | Link) => !onAzurerm.has(holding)
  return {
    links: [...stated, ...found.filter((link) => !link.child || isLeft(link))],
    sources: sources.filter((source) => !linked.has(source) && isLeft(source)),
    offers: offers.filter((offer) => !linked.has(offer)),
  }
}

export function idOf({holding, child}: Pick<Link, 'child' | 'holding'>): string | undefined {
  const id = child ?? holding.armId
  return id && armKey(id.text)
}

function isFirstOwner(holding: Holding, owned: Set<string | undefined>): boolean {
  const id = idOf({holding})
  return id === undefined || claim(id, owned)
}

/** False if the id has an owner already. */
function claim(id: string, owned: Set<string | undefined>): boolean {
  const {size} = owned
  return owned.add(id).size > size
}

/** One source for each ARM id that has no owner yet, so that no matching can give an id two. */
function azapiSources(
  survey: Survey,
  undecided: readonly Holding[],
  stated: readonly Link[],
  placed: (holding: Holding, traits: Traits, child?: ArmId) => Claimant,
): Claimant[] {
  const owned = new Set([...survey.owners.keys(), ...stated.map(idOf)])
  const sources: Claimant[] = []
  for (const holding of undecided) {
    if (!holding.armId || !canBecomeAzapi(holding)) continue
    const traits = traitsOfId(holding.address, holding.armId, holding.instance)
    if (claim(traits.id, owned)) sources.push(placed(holding, traits))
  }
  const sourced = new Set(sources.map(({holding}) => holding))
  for (const holding of survey.leaving) if (!sourced.has(holding)) owned.add(idOf({holding}))

  const arrived = [...survey.staying.values()].filter(({address}) => address.type === AZAPI_RESOURCE)
  const statedAzapi = stated.filter(({target}) => target.address.type === AZAPI_RESOURCE).map(({holding}) => holding)
  for (const holding of [...undecided, ...statedAzapi, ...arrived]) {
    for (const child of holding.routing?.children ?? []) {
      if (claim(armKey(child.text), owned)) sources.push(placed(holding, traitsOfId(holding.address, child), child))
    }
  }
  return sources
}
