import type {ResourceInstance} from '../../config/evaluate/resource-instance.js'
import {fromJson, isKnown, UNKNOWN, Unknown, type Value} from '../../config/evaluate/value.js'
import {formatAddress, type ResourceAddress} from '../../model/address.js'
import {joinArmId, splitVersionedType} from '../../model/arm-id.js'
import {hasMark, marksAt} from '../../plan/marks.js'
import type {PlanFacts} from './plan-facts.js'

/** An instance that the code declares, as the evaluator and the plan together describe it. */
export class Target {
  readonly text: string

  constructor(
    readonly address: ResourceAddress,
    /** Undefined when only the plan knows its module. */
    readonly instance: ResourceInstance | undefined,
    private readonly plan: PlanFacts | undefined,
    /** Whether its keys were taken from the state, as neither the code nor a plan gave them. */
    readonly assumed = false,
  ) {
    this.text = formatAddress(address)
  }

  /** The plan's value where it has one, as the plan has seen every variable and data source. */
  argument(name: string): Value {
    const evaluated = this.#evaluated(name)
    const change = this.plan?.changeAt(this.text)
    const planned = change?.after?.[name]
    if (!change || planned === undefined || planned === null || hasMark(marksAt(change.afterUnknown, [name]))) {
      return evaluated
    }
    if (name !== 'body') return hasMark(marksAt(change.afterSensitive, [name])) ? evaluated : fromJson(planned)
    const isConfigured = this.plan?.showsBodies === true || change.action === 'create'
    return isConfigured && !isKnown(evaluated) ? fromJson(planned) : evaluated
  }

  #evaluated(name: string): Value {
    if (!this.instance) return UNKNOWN
    return name === 'body' ? this.instance.body() : this.instance.argument(name)
  }

  textArgument(name: string): string | undefined {
    const value = this.argument(name)
    return typeof value === 'string' ? value : undefined
  }

  ignores(name: string): boolean {
    return this.instance?.ignores(name) === true
  }

  get armType(): string | undefined {
    const type = this.textArgument('type')
    return type && splitVersionedType(type).type
  }

  get apiVersion(): string | undefined {
    return splitVersionedType(this.textArgument('type') ?? '').apiVersion
  }

  /** How `parent_id` ends, when that is all that is known of it. */
  get parentSuffix(): string | undefined {
    const parent = this.argument('parent_id')
    return parent instanceof Unknown ? parent.clues.suffix : undefined
  }

  /** The id that azapi would form, or the end of it when the parent is unknown. */
  idUnder(parent: string | undefined): string | undefined {
    const type = this.armType
    const name = this.textArgument('name')
    return parent === undefined || !type || !name ? undefined : joinArmId(parent, type, name)
  }

  get id(): string | undefined {
    return this.idUnder(this.textArgument('parent_id'))
  }
}
