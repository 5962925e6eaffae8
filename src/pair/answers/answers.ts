import {formatAddress, parseAddress, type ResourceAddress} from '../../model/address.js'
import {armKey} from '../../model/arm-id.js'
import {groupBy} from '../../model/collections/multimap.js'
import {AzshiftError, type Diagnostic, type Problem} from '../../model/diagnostic.js'
import type {DiagnosticCode} from '../../model/diagnostic-codes.js'
import {shellWord} from '../../model/text/shell-word.js'
import {backupCommands} from '../../model/text/state-backup.js'
import {AZAPI_RESOURCE, canBecomeAzapi, canBeForgotten, type Holding, isAzure, stateAddress} from '../survey/holding.js'
import {wholeResource} from '../survey/move-index.js'
import type {Survey} from '../survey/survey.js'
import type {Target} from '../survey/target.js'
import {type Choice, isChoice, type MapEntry, type PairMap} from './pair-map.js'

/** A map's entries, checked against the state and the code. */
export interface Answers {
  readonly pairs: ReadonlyMap<Holding, Target>
  readonly choices: ReadonlyMap<Holding, Choice>
  readonly diagnostics: readonly Diagnostic[]
}

/** Tells whether a block in the root names an address, which shows that an entry has been applied. */
type WasHandled = (address: ResourceAddress) => boolean

/** Throws with every entry that cannot be honoured. */
export function readAnswers(map: PairMap | undefined, survey: Survey, wasHandled: WasHandled): Answers {
  const reader = new AnswerReader(survey, wasHandled, map ? [...survey.staying.values(), ...survey.leaving] : [])
  for (const entry of map?.entries ?? []) reader.read(entry)
  if (reader.problems.length > 0) throw new AzshiftError(reader.problems)
  return reader
}

class AnswerReader implements Answers {
  readonly pairs = new Map<Holding, Target>()
  readonly choices = new Map<Holding, Choice>()
  readonly diagnostics: Diagnostic[] = []
  readonly problems: Problem[] = []
  readonly #named = new Map<Holding | string, string>()
  readonly #byAddress: Map<string, Holding[]>
  readonly #byResource: Map<string, Holding[]>
  readonly #leaving: ReadonlySet<Holding>

  constructor(
    private readonly survey: Survey,
    private readonly wasHandled: WasHandled,
    holdings: readonly Holding[],
  ) {
    this.#byAddress = groupBy(holdings, stateAddress)
    this.#byResource = groupBy(holdings, ({instance}) => formatAddress(wholeResource(instance.address)))
    this.#leaving = new Set(holdings.length > 0 ? survey.leaving : [])
  }

  read(entry: MapEntry): void {
    const from = parseAddress(entry.from)
    const to = isChoice(entry.to) ? entry.to : parseAddress(entry.to)
    if (!from || !to) return this.#refuse(entry, 'map-invalid', `${from ? entry.to : entry.from} is not an address.`)
    const exact = this.#byAddress.get(formatAddress(from))
    const holdings = exact ?? this.#byResource.get(formatAddress(from))
    if (!holdings) return this.#readMissing(entry, from, to)
    for (const holding of holdings) {
      if (typeof to === 'string') this.#choose(entry, holding, to)
      else this.#pair(entry, holding, exact || to.key !== undefined ? to : {...to, key: holding.instance.address.key})
    }
  }

  #readMissing(entry: MapEntry, from: ResourceAddress, to: Choice | ResourceAddress): void {
    const message = `The state has no ${entry.from}.`
    const arrived =
      typeof to !== 'string' && (this.#byAddress.has(formatAddress(to)) || this.#byResource.has(formatAddress(to)))
    if (arrived && this.wasHandled(from)) return
    if (to === 'destroy') {
      this.diagnostics.push({severity: 'note', code: 'map-entry-unused', message, place: entry.place})
    } else if (typeof to !== 'string' || !this.wasHandled(from)) {
      this.#refuse(entry, 'map-address-missing', message, '`azshift scan` lists the addresses that it has.')
    }
  }

  #choose(entry: MapEntry, holding: Holding, choice: Choice): void {
    if (!this.#claim(entry, holding, choice)) return
    if (choice === 'forget' && !this.#leaving.has(holding)) {
      return this.#refuse(entry, 'map-still-declared', `The code still declares ${holding.text}.`)
    }
    if (choice === 'forget' && !canBeForgotten(holding)) {
      const message = `Its module moves ${stateAddress(holding)} to azapi, after which no block can forget it.`
      const steps = [...backupCommands('terraform'), `terraform state rm ${shellWord(stateAddress(holding))}`]
      const remedy = ['Answer keep, or save the state and take the instance out of it:', ...steps].join('\n  ')
      return this.#refuse(entry, 'map-cannot-forget', message, remedy)
    }
    this.choices.set(holding, choice)
  }

  #pair(entry: MapEntry, holding: Holding, to: ResourceAddress): void {
    const target = this.survey.targetAt(to)
    if (!this.#claim(entry, holding, target.text) || this.survey.staying.get(target.text) === holding) return
    const objection = this.#objection(holding, target)
    if (objection) return this.#refuse(entry, ...objection)
    this.#named.set(target.text, stateAddress(holding))
    this.pairs.set(holding, target)
  }

  #objection(holding: Holding, target: Target): [code: DiagnosticCode, message: string] | undefined {
    const from = stateAddress(holding)
    const to = target.text
    const rival = this.#named.get(to)
    if (this.survey.declares(target.address) === false) return ['map-address-missing', `The code declares no ${to}.`]
    if (rival) return ['map-target-twice', `${to} is named for both ${rival} and ${from}.`]
    if (this.survey.staying.has(to)) return ['map-target-taken', `${to} already holds another instance.`]
    if (!this.#leaving.has(holding)) return ['map-still-declared', `The code still declares ${holding.text}.`]
    if (!isAzure(holding)) return ['map-wrong-type', `${from} belongs to neither azurerm nor azapi.`]
    if (target.address.type !== AZAPI_RESOURCE) {
      return target.address.type === holding.address.type
        ? undefined
        : ['map-wrong-type', `${from} cannot become ${to}.`]
    }
    if (!holding.armId || !canBecomeAzapi(holding)) {
      return ['map-wrong-type', `${from} cannot become an azapi_resource. ${holding.routing?.reason ?? ''}`.trim()]
    }
    const owner = this.survey.owners.get(armKey(holding.armId.text)) ?? this.#named.get(armKey(holding.armId.text))
    if (owner) return ['map-two-owners', `The resource of ${from} has another owner already.`]
    this.#named.set(armKey(holding.armId.text), from)
    const {armType = holding.armId.type} = target
    if (armKey(armType) === armKey(holding.armId.type)) return undefined
    return ['map-wrong-type', `${from} is a ${holding.armId.type}, and ${to} is a ${armType}.`]
  }

  /** False if the instance has its answer already. A repeated line is harmless. */
  #claim(entry: MapEntry, holding: Holding, answer: string): boolean {
    const earlier = this.#named.get(holding)
    if (earlier === undefined) this.#named.set(holding, answer)
    else if (earlier !== answer) this.#refuse(entry, 'map-source-twice', `${stateAddress(holding)} has two answers.`)
    return earlier === undefined
  }

  #refuse({place}: MapEntry, code: DiagnosticCode, message: string, remedy = 'Correct or delete the line.'): void {
    this.problems.push({code, message, remedy, place})
  }
}
