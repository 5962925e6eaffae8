import {type ArmId, armKey, parseArmId} from '../../model/arm-id.js'
import {BY_WORKSPACE, type TiedId} from '../../model/statements.js'

/** An id and all that it lies under, nearest first. */
export function lineOf(id: ArmId | undefined): ArmId[] {
  return id ? [id, ...lineOf(parseArmId(id.parentId))] : []
}

/** One state, as far as it tells whose an import is. No two states manage one resource. */
export class Holder {
  #keys: ReadonlySet<string> | undefined
  #byName: ReadonlyMap<string, ArmId> | undefined

  constructor(
    /** The resources that the state manages. */
    readonly ids: readonly ArmId[],
    readonly workspace: string,
    /** Whether the workspace's name singles the state out, as it does where no backend can be configured. */
    readonly isNamed: boolean,
  ) {}

  holds(id: string): boolean {
    this.#keys ??= new Set(this.ids.map(({text}) => armKey(text)))
    return this.#keys.has(armKey(id))
  }

  /** The resource that an import is for. A bare GUID is the name of one that the state holds. */
  subjectOf(importId: string): ArmId | undefined {
    const whole = parseArmId(importId.replace(/\?.*/, ''))
    if (whole) return whole
    this.#byName ??= new Map(this.ids.map((id) => [armKey(id.name), id]))
    return this.#byName.get(armKey(importId))
  }

  owns({id, witness, value}: TiedId): boolean {
    const line = lineOf(this.subjectOf(id))
    if (witness !== BY_WORKSPACE) return this.holds(value) || (line[0] !== undefined && this.holds(line[0].text))
    return value === this.workspace && (this.isNamed || line.some(({text}) => this.holds(text)))
  }
}
