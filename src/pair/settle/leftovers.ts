import {idRuleOf} from '../../catalog/ids/index.js'
import type {ResourceInstance} from '../../config/evaluate/resource-instance.js'
import {type InputChange, inputFor, steer} from '../../config/evaluate/steer.js'
import {formatAddress} from '../../model/address.js'
import {FORGOTTEN_BY_CHOICE} from '../../model/statements.js'
import {awaitsAction} from '../../route/reasons.js'
import type {Routing} from '../../route/routing.js'
import {CHOICES} from '../answers/pair-map.js'
import {Candidates} from '../match/candidates.js'
import type {Claimant, Links, Offer} from '../match/links.js'
import {canBeForgotten, type Holding, isAzure, stateAddress} from '../survey/holding.js'
import {BodyText} from './body-search.js'
import type {Context} from './context.js'
import type {Decision, OpenCase} from './verdicts.js'

type Question = Pick<Decision, 'reason'> & Partial<Pick<Decision, 'candidates' | 'input' | 'remedy'>>

/** Deals with every instance that the code no longer declares and that found no new address. */
export function settleLeftovers(context: Context, {links, sources, offers}: Links): void {
  const leftovers = new Leftovers(context, new Candidates(offers))
  const linked = new Set(links.filter(({child}) => !child).map(({holding}) => holding))
  const unmatched = new Map(sources.flatMap((source) => (source.child ? [] : [[source.holding, source] as const])))
  for (const holding of context.survey.leaving) {
    if (!linked.has(holding)) leftovers.settle(holding, unmatched.get(holding))
  }
  for (const source of sources) if (!unmatched.has(source.holding)) leftovers.reportChild(source)
}

class Leftovers {
  constructor(
    private readonly context: Context,
    private readonly candidates: Candidates,
  ) {}

  settle(holding: Holding, source: Claimant | undefined): void {
    const {answers, ownership, verdicts} = this.context
    const {armId, routing} = holding
    const choice = answers.choices.get(holding)
    const wasChosen = !choice && this.#earlierWhy(holding) === FORGOTTEN_BY_CHOICE
    if (choice === 'forget' || wasChosen) return this.#forget(holding, FORGOTTEN_BY_CHOICE)
    // Destroying one of two owners would delete the resource under the other.
    const owner = armId && ownership.ownerOf(armId.text)
    if (owner) return this.#forget(holding, 'Another instance owns the same resource.')
    if (choice === 'keep' && isAzure(holding)) return verdicts.keep(holding)
    if (choice) return verdicts.release(holding)
    if (!isAzure(holding)) return this.#mention(holding)
    if (routing?.route === 'fold') return this.#settleFold(holding, routing)
    if (armId && ownership.inlinerOf(armId)) return this.#forget(holding, "Its parent's body now lists it.")

    const doubt = source && this.#doubtAbout(source)
    const blocked = routing?.route === 'keep' && routing
    if (blocked && awaitsAction(blocked.code)) return this.#ask('dropped', holding, {reason: blocked.reason})
    const reason = `The code no longer declares it.${blocked ? ` ${blocked.reason}` : ''}`
    this.#ask(doubt ? 'doubtful' : 'dropped', holding, doubt ?? {reason})
  }

  reportChild({child, holding}: Claimant): void {
    if (!child || this.context.ownership.inlinerOf(child)) return
    this.context.verdicts.diagnostics.push({
      severity: 'warning',
      code: 'child-unmanaged',
      message: `Its inline ${child.type} "${child.name}" has no match in the code, and would be left unmanaged.`,
      remedy: 'Declare it as an azapi_resource, then run generate again.',
      address: stateAddress(holding),
    })
  }

  #settleFold(holding: Holding, {armId: owner, foldedValues: values}: Routing): void {
    const {ownership, verdicts, earlier, survey, maySteer} = this.context
    const writers = owner ? ownership.writersOf(owner.text) : []
    const rule = idRuleOf(holding.instance.address.type)
    const property = rule?.kind === 'fold' ? rule.property : ''
    const holds = writers.map((writer) => ownership.holds(writer, property, values))
    const why = "Its value is now in its owner's body."
    if (holds.includes(true)) return this.#forget(holding, why)
    const [writer] = writers
    if (!writer) return this.#ask('dropped', holding, {reason: 'The code no longer declares it.'})
    if (holds.includes(undefined)) {
      // Whoever wrote the block that forgets it could see more than the code alone shows.
      if (holding.removal?.destroy === false || earlier.removalOf(holding.address)) return this.#forget(holding, why)
      verdicts.wantsBodies ||= values.length > 0
      const reason = `azshift cannot tell whether the body of ${writer.text} holds its value.`
      return this.#ask('dropped', holding, {reason, remedy: 'If it does, answer forget.'})
    }
    const isMet = (instance: ResourceInstance) =>
      new BodyText(instance.body(), property, {orTwin: false}).holds(values) === true
    const input = maySteer() ? steer(survey.evaluation, {address: writer.address, values, isMet}) : undefined
    const reason = `The body of ${writer.text} does not hold its value in ${property}.`
    this.#ask('dropped', holding, {reason, input, remedy: input ? undefined : 'Add it there, then run generate again.'})
  }

  #doubtAbout(source: Claimant): Question | undefined {
    const {agreeing, differing} = this.candidates.of(source)
    const texts = (offers: typeof agreeing) => offers.map(({target}) => target.text)
    if (agreeing.length > 0) return {reason: 'It has no one-to-one match in the code.', candidates: texts(agreeing)}
    if (differing.length === 0) return undefined
    const reason = 'The code has its type only under another name, parent or principal, which would replace it.'
    return {reason, candidates: texts(differing), input: this.#inputThatMatches(source, differing)}
  }

  #inputThatMatches(
    {holding: {armId}, traits}: Claimant,
    [offer, ...others]: readonly Offer[],
  ): InputChange | undefined {
    const {survey, maySteer} = this.context
    if (!armId || !offer || others.length > 0 || !maySteer()) return undefined
    const [argument, wanted] = traits.name === offer.traits.name ? ['parent_id', armId.parentId] : ['name', armId.name]
    return inputFor(survey.evaluation, offer.target.address, [argument], wanted)
  }

  #forget(holding: Holding, why: string): void {
    this.context.verdicts.forgets.push({holding, why})
    this.context.verdicts.forgotten.push({address: stateAddress(holding), reason: why})
  }

  /** The reason on the generated block that forgets it. */
  #earlierWhy({address}: Holding): string | undefined {
    const {earlier} = this.context
    const generated = earlier.removalOf(address)
    return generated && (earlier.journeyOf(address)?.moves[0]?.why ?? generated.why)
  }

  #ask(kind: OpenCase['kind'], holding: Holding, question: Question): void {
    const {earlier, verdicts} = this.context
    const {removal, armId, address} = holding
    const generated = earlier.removalOf(address)
    // One block of format 1 may give several reasons, of which the choice is the only one left for this instance.
    if (this.#earlierWhy(holding)?.includes(FORGOTTEN_BY_CHOICE)) return this.#forget(holding, FORGOTTEN_BY_CHOICE)
    if (removal?.inRoot && kind === 'dropped') {
      return removal.destroy
        ? verdicts.release(holding)
        : this.#forget(holding, 'A removed block in the root forgets it.')
    }
    const isForgotten = removal?.destroy === false || (generated && !earlier.journeyOf(address))
    const decision: Decision = {
      address: stateAddress(holding),
      armId: armId?.text,
      fate: isForgotten ? 'forgotten' : 'destroyed',
      candidates: [],
      ...question,
      choices: CHOICES.filter((choice) =>
        choice === 'destroy' ? !isForgotten : choice === 'keep' || canBeForgotten(holding),
      ),
    }
    verdicts.open.push({kind, holding, decision, canBeKept: true})
  }

  #mention({instance, removal}: Holding): void {
    if (removal) return
    this.context.verdicts.diagnostics.push({
      severity: 'warning',
      code: 'other-destroyed',
      message: 'The code no longer declares this instance, so the plan destroys it. azshift does not move its type.',
      remedy: 'If it has a new address, write a moved block.',
      address: formatAddress(instance.address),
    })
  }
}
