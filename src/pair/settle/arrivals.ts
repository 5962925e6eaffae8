import {namelessType} from '../../catalog/nameless-types.js'
import {inputDeclaring, inputFor} from '../../config/evaluate/steer.js'
import {Unknown, type Value} from '../../config/evaluate/value.js'
import {formatAddress} from '../../model/address.js'
import {type ArmId, armKey, isGuid} from '../../model/arm-id.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {shellWord} from '../../model/text/shell-word.js'
import {parentsDiffer} from '../match/match.js'
import {traitsOfAzapi} from '../match/traits.js'
import {storedSpelling} from '../match/wrong-moves.js'
import {type Holding, stateAddress} from '../survey/holding.js'
import type {Target} from '../survey/target.js'
import type {Context} from './context.js'
import {stateSteps, stepAside} from './obstacles.js'
import type {Decision} from './verdicts.js'

/** Why an instance would not survive at its new address. */
export type ArrivalFault = Pick<Decision, 'input' | 'reason' | 'remedy'> & {
  readonly adoptable?: boolean
  readonly fate?: 'broken'
}

/** Checks that each instance keeps its type, parent and name at its new address, and steers the name where it can. */
export class Arrivals {
  /** The GUID that each `random_uuid` has been given. */
  readonly #guids = new Map<string, string>()
  #drawn: Map<unknown, Holding> | undefined

  constructor(private readonly context: Context) {}

  check(holding: Holding, armId: ArmId, target: Target): ArrivalFault | undefined {
    const traits = traitsOfAzapi(target)
    if (traits && traits.type !== armKey(armId.type)) {
      return {
        reason: `It is a ${armId.type}, but ${target.text} is a ${target.armType}.`,
        remedy: stepAside(holding, this.context),
      }
    }
    if (traits && parentsDiffer({parent: armKey(armId.parentId)}, traits)) {
      const input = this.#inputFor(target, 'parent_id', armId.parentId)
      return {
        reason: `${target.text} has another parent.`,
        input,
        remedy: input ? undefined : stepAside(holding, this.context),
      }
    }
    // Even where the name is ignored, a `random_uuid` that is imported is one less thing to create.
    if (this.#seeds(target.instance?.argument('name') ?? null, armId) || target.ignores('name')) return undefined
    return this.#checkName(holding, armId, target)
  }

  /** For an instance that the code moves, though a move cannot work. */
  unmovable(holding: Holding, target: Target, why: string): ArrivalFault {
    const spelling = storedSpelling(holding, target)
    const input = spelling === undefined ? undefined : this.#inputFor(target, 'type', spelling)
    const reason = `A moved block takes it to ${target.text}. ${why}`
    return {fate: 'broken', reason, input, remedy: input ? undefined : stepAside(holding, this.context)}
  }

  /** A move compares these as they are spelled. An import takes the code's spelling. */
  checkCase(armId: ArmId, target: Target): ArrivalFault | undefined {
    return this.#checkSpelling(target, 'name', armId.name) ?? this.#checkSpelling(target, 'parent_id', armId.parentId)
  }

  #checkSpelling(target: Target, argument: string, live: string): ArrivalFault | undefined {
    const spelled = target.ignores(argument) ? undefined : target.textArgument(argument)
    if (spelled === undefined || spelled === live || armKey(spelled) !== armKey(live)) return undefined
    const reason = `${target.text} spells its ${argument} in another letter case.`
    return {reason, input: this.#inputFor(target, argument, live), remedy: `Spell it as the state does: ${live}`}
  }

  #checkName(holding: Holding, armId: ArmId, target: Target): ArrivalFault | undefined {
    const evaluated = target.instance?.argument('name')

    const name = target.argument('name')
    if (typeof name === 'string' && armKey(name) === armKey(armId.name)) return undefined
    if (name instanceof Unknown && !this.#isFresh(name, armId, target)) {
      if (namelessType(armId.type)) this.#warnUnconfirmed(holding, target)
      return undefined
    }
    const input = this.#inputFor(target, 'name', armId.name)
    // With no name at all, the provider's `default_name` may supply it.
    if (name === null) return input && {reason: `${target.text} would have no name.`, input}
    const made =
      evaluated instanceof Unknown && evaluated.clues.madeBy?.startsWith('uuid') ? evaluated.clues.madeBy : undefined
    const reason = made ? `${target.text} makes its own name with ${made}().` : `${target.text} has another name.`
    if (input) return {reason, input}
    return {reason, ...this.#otherWayOut(target, armId)}
  }

  /** Imports the old GUID into the `random_uuid` that the name comes from, if there is one that can take it. */
  #seeds(name: Value, {name: guid}: ArmId): boolean {
    const source = name instanceof Unknown ? name.clues.source : undefined
    if (source?.address.type !== 'random_uuid' || !isGuid(guid)) return false
    const {survey, shipped, verdicts} = this.context
    // An import leaves `keepers` empty, so the plan would draw a new value at once.
    if (survey.evaluation.instanceAt(source.address)?.argument('keepers') !== null) return false
    const text = formatAddress(source.address)
    if (!this.#guids.has(text) && !shipped.importsTo(source.address)) {
      verdicts.adopt(source.address, guid, 'Keeps the GUID that an existing resource is named by.')
      this.#guids.set(text, guid)
    }
    return (this.#guids.get(text) ?? guid) === guid
  }

  /** Whether an unknown name is certain not to be the old one, or is unknown even to the plan, which replaces. */
  #isFresh({clues: {madeBy, source}}: Unknown, {name}: ArmId, target: Target): boolean {
    if (madeBy === 'uuid' || (madeBy === 'uuidv5' && name[14] !== '5') || source?.address.type === 'random_uuid') {
      return true
    }
    return this.context.survey.plan?.changeAt(target.text)?.replacePaths.some(([step]) => step === 'name') === true
  }

  #otherWayOut(target: Target, armId: ArmId): Omit<ArrivalFault, 'reason'> {
    const {survey, maySteer} = this.context
    const drawn = isGuid(armId.name) && this.#uuidHolding(target.textArgument('name'))
    if (drawn) {
      const steps = stateSteps(`state rm ${shellWord(stateAddress(drawn))}`, this.context)
      return {remedy: `An apply has drawn a new GUID. Save the state, drop the GUID, and run generate again:${steps}`}
    }
    if (target.address.module.length === 0) {
      return {remedy: `Set its name to ${quoteHcl(armId.name)}, or add name to its ignore_changes.`}
    }
    const entry = maySteer() ? inputDeclaring(survey.evaluation, target.address) : undefined
    const [variable, key = ''] = entry?.path ?? []
    const step = entry ? `take ${quoteHcl(key)} out of ${variable} on ${entry.module}` : 'stop the module declaring it'
    return {remedy: `No input sets that name. To keep it in the root, first ${step}.`, adoptable: true}
  }

  #uuidHolding(value: string | undefined): Holding | undefined {
    const uuids = () => [...this.context.survey.staying.values()].filter(({address}) => address.type === 'random_uuid')
    this.#drawn ??= new Map(uuids().map((holding) => [holding.instance.attributes.result, holding]))
    return value === undefined ? undefined : this.#drawn.get(value)
  }

  #inputFor(target: Target, argument: string, wanted: string) {
    const {survey, maySteer} = this.context
    return maySteer() ? inputFor(survey.evaluation, target.address, [argument], wanted) : undefined
  }

  #warnUnconfirmed(holding: Holding, target: Target): void {
    this.context.verdicts.diagnostics.push({
      severity: 'warning',
      code: 'name-unconfirmed',
      message: `The name of ${target.text} is not known without a plan. Under any other GUID it is replaced.`,
      remedy: 'Run azshift verify before you apply.',
      address: stateAddress(holding),
    })
  }
}
