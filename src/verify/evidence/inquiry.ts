import {formatAddress} from '../../model/address.js'
import {armKey} from '../../model/arm-id.js'
import type {GapCode} from '../../model/diagnostic-codes.js'
import type {JsonObject} from '../../model/json/json.js'
import type {ResourceChange} from '../../plan/plan.js'
import {Secrets} from '../../plan/secrets.js'
import type {StateInstance} from '../../state/state.js'
import type {Difference} from '../compare/differences.js'
import {InputTracer} from '../explain/inputs.js'
import {type Bodies, bodiesOf} from '../request/bodies.js'
import {secretPaths} from '../request/secret-part.js'
import type {Write} from '../verdict.js'
import {Code} from './code.js'
import {Concealment} from './concealment.js'
import {changeKey, type Evidence, indexChanges, isAzapiResource, managedChanges} from './evidence.js'
import {Gaps} from './gaps.js'
import {Owners} from './owners.js'
import {probedResources, unseenTarget} from './probes.js'

/** The evidence, indexed once for all the checks. */
export class Inquiry {
  readonly evidence: Evidence
  readonly changes: readonly ResourceChange[]
  readonly code: Code
  readonly owners: Owners
  readonly inputs: InputTracer
  readonly gaps = new Gaps()

  readonly #twins: ReadonlyMap<string, ResourceChange>
  readonly #probed: ReadonlyMap<string, JsonObject>
  readonly #bodies = new Map<ResourceChange, Bodies>()
  #stored: ReadonlyMap<string, StateInstance> | undefined
  #secrets: Secrets | undefined

  constructor(evidence: Evidence) {
    const {plan, unsuppressed, tree, state, workspace = 'default'} = evidence
    this.evidence = evidence
    this.changes = managedChanges(plan)
    this.code = new Code(plan, tree, workspace)
    this.owners = new Owners(this.changes, state)
    this.inputs = new InputTracer(this.code)
    this.#twins = indexChanges(unsuppressed)
    this.#probed = probedResources(unsuppressed)
  }

  /** Gathered only once there is a value to show. */
  get secrets(): Secrets {
    if (this.#secrets) return this.#secrets
    const {secrets = new Secrets(), plan, unsuppressed} = this.evidence
    this.#secrets = secrets.addPlan(plan)
    return unsuppressed ? secrets.addPlan(unsuppressed) : secrets
  }

  /** Undefined for anything but an `azapi_resource` that is there both before and after. */
  bodies(change: ResourceChange): Bodies | undefined {
    if (!isAzapiResource(change) || !change.before || !change.after) return undefined
    const known = this.#bodies.get(change)
    if (known) return known
    const own = bodiesOf(change, {twin: this.twin(change), probed: this.probed(change)}, this.code)
    const parentSku = this.owners.topSkuOf(own.live.id)
    const bodies = {...own, live: {...own.live, parentSku}, settled: {...own.settled, parentSku}}
    this.#bodies.set(change, bodies)
    return bodies
  }

  /** The same instance in the unsuppressed plan. */
  twin(change: ResourceChange): ResourceChange | undefined {
    return this.#twins.get(changeKey(change))
  }

  /** The whole live attributes of what an instance writes to, if the second plan read them. */
  probed(change: ResourceChange): JsonObject | undefined {
    return this.#probed.get(armKey(unseenTarget(change) ?? ''))
  }

  /** The instance as the state has it, before any move. */
  stored({address, previousAddress = address}: ResourceChange): StateInstance | undefined {
    const current = (): StateInstance[] =>
      this.evidence.state?.instances.filter(({status}) => status !== 'deposed') ?? []
    this.#stored ??= new Map(current().map((instance) => [formatAddress(instance.address), instance]))
    return this.#stored.get(formatAddress(previousAddress))
  }

  /** Notes a check that could not run for one property. A path can hold a key, and so a secret. */
  noteGapAt(code: GapCode, {address}: ResourceChange, path: string): void {
    this.gaps.note(code, `${formatAddress(address)}: ${this.secrets.scrub(path)}`)
  }

  concealment(change: ResourceChange): Concealment {
    const twin = this.twin(change)
    const secret = change.provider === 'azapi' ? this.code.argument(change.address, 'sensitive_body') : undefined
    const secretParts = secretPaths(secret).map((path) => ['body', ...path])
    return new Concealment(this.secrets, twin ? [change, twin] : [change], false, secretParts)
  }

  /** Differences as the user sees them: secrets hidden, and each with the input that would undo it. */
  writes(change: ResourceChange, differences: readonly Difference[]): Write[] {
    if (differences.length === 0) return []
    const concealment = this.concealment(change)
    const live = this.bodies(change)?.live
    // Advice spells out the live value, and for a tag all the others with it.
    const isOpen = ({path, live: value}: Difference): boolean =>
      path[0] === 'tags' && live ? concealment.isOpen(live.tags, ['tags']) : concealment.isOpen(value, path)
    const inputs = this.inputs.keeping(change.address, differences.filter(isOpen), live)
    return differences.map((difference) => {
      const input = inputs.get(difference)
      return {...concealment.write(difference), ...(input && {input})}
    })
  }
}
