import {type Module, nodeAt, type ResourceDeclaration} from '../../config/module-tree.js'
import {PROBE_LABEL} from '../../convert/live/probe.js'
import type {LiveInstance} from '../../convert/live/reading.js'
import type {StayReason} from '../../convert/stays.js'
import {formatAddress, formatModuleAddress, type ResourceAddress} from '../../model/address.js'
import {type ArmId, armKey, parseArmId} from '../../model/arm-id.js'
import {append} from '../../model/collections/multimap.js'
import {AzshiftError} from '../../model/diagnostic.js'
import type {JsonObject} from '../../model/json/json.js'
import {textAt} from '../../model/json/json-path.js'
import type {Plan, ResourceChange} from '../../plan/plan.js'
import type {Secrets} from '../../plan/secrets.js'
import type {OpenedRoot} from './deployment.js'

const isProbe = ({type, name}: ResourceAddress): boolean => type === 'azapi_resource' && name.startsWith(PROBE_LABEL)

/** A plan of the old code with an azapi import beside each instance, indexed. */
export class LivePlan {
  readonly #imports = new Map<string, JsonObject>()
  readonly #changes = new Map<string, ResourceChange>()
  /** By block, an instance that the plan would change. */
  readonly #pending = new Map<string, ResourceAddress>()
  readonly #children = new Map<string, ArmId[]>()
  readonly #owners = new Map<string, ResourceAddress[]>()

  constructor(
    private readonly plan: Plan,
    {tree, state}: OpenedRoot,
    private readonly secrets: Secrets,
  ) {
    for (const change of plan.changes) {
      const {address, before, action} = change
      if (address.mode !== 'managed' || change.deposed !== undefined) continue
      if (isProbe(address) && before) this.#imports.set(armKey(textAt(before, 'id') ?? ''), before)
      else this.#changes.set(formatAddress(address), change)
      const key = `${nodeAt(tree, address.module)?.module.dir} ${address.type}.${address.name}`
      if (action !== 'no-op') this.#pending.set(key, address)
    }
    if (plan.status === 'failed' && this.#imports.size === 0) {
      const message = '--from-live could not read any resource, because the plan failed.'
      const remedy = 'Mend that, or leave out what cannot be read with --skip.'
      throw new AzshiftError([...plan.errors, {code: 'live-not-read', message, remedy}])
    }
    for (const {address, attributes} of state?.instances ?? []) {
      const armId = address.mode === 'managed' ? parseArmId(textAt(attributes, 'id') ?? '') : undefined
      if (!armId) continue
      append(this.#children, armKey(armId.parentId), armId)
      append(this.#owners, `${formatModuleAddress(address.module)} ${armId.text}`, address)
    }
  }

  holdsSecret(text: string): boolean {
    return this.secrets.scrub(text) !== text
  }

  /** Where the code and Azure disagree, a live value says nothing about the code, and freezing it would lose an edit. */
  pendingChange({type, name}: ResourceDeclaration, {dir}: Module): StayReason | undefined {
    const address = this.#pending.get(`${dir} ${type}.${name}`)
    if (!address) return undefined
    return {code: 'live-body', reason: `The plan of today's code changes ${formatAddress(address)}. Apply that first.`}
  }

  read(address: ResourceAddress, armId: ArmId): Omit<LiveInstance, 'evaluate'> | StayReason {
    const change = this.#changes.get(formatAddress(address))
    const live = this.#imports.get(armKey(armId.text))
    if (!change?.before || !live) {
      const error = this.plan.errors.find(({message}) => message.includes(armId.name)) ?? this.plan.errors[0]
      const cause = error ? ` The plan failed: ${error.message}` : ''
      return {code: 'live-body', reason: `${formatAddress(address)} could not be read.${cause}`}
    }
    return {
      address,
      armId,
      live,
      stored: change.before,
      sensitive: [change.beforeSensitive, change.afterSensitive],
      children: this.#children.get(armKey(armId.text)) ?? [],
      neighbour: (id) => {
        const [owner, other] = this.#owners.get(`${formatModuleAddress(address.module)} ${id}`) ?? []
        return other ? undefined : owner
      },
    }
  }
}
