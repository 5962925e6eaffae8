import {
  isList,
  isMap,
  isPrimitive,
  itemsOf,
  LazyObject,
  Unknown,
  type Value,
  valueAt,
  ValueSet,
} from '../../config/evaluate/value.js'
import {type ArmId, armKey} from '../../model/arm-id.js'

/** Every piece of text in one property of a body, for asking whether it has taken over an association or a rule. */
export class BodyText {
  readonly #texts = new Set<string>()
  /** How each unknown part ends; empty where even that is unknown. */
  readonly #unknownEnds = new Set<string>()

  constructor(body: Value, property: string, {orTwin} = {orTwin: true}) {
    const properties = valueAt(body, ['properties']) ?? null
    const [name = ''] = armKey(property).split('.')
    // Some lists of addresses have a twin for IPv6.
    const names = orTwin ? [name, `${name}v6`] : [name]
    if (!isMap(properties)) this.#gather(properties)
    else for (const [key, value] of properties) if (names.includes(armKey(key))) this.#gather(value)
  }

  /** Undefined when an unknown part may or may not be a missing value, or there is nothing to look for. */
  holds(values: readonly string[]): boolean | undefined {
    const missing = values.map(armKey).filter((value) => !this.#texts.has(value))
    if (missing.length === 0) return values.length > 0 || undefined
    const mayBeThere = (value: string) => [...this.#unknownEnds].some((end) => value.endsWith(end))
    return missing.every(mayBeThere) ? undefined : false
  }

  #gather(value: Value): void {
    if (isPrimitive(value)) {
      this.#texts.add(armKey(String(value)))
    } else if (value instanceof Unknown) {
      this.#unknownEnds.add(armKey(value.clues.suffix ?? ''))
    } else if (value instanceof LazyObject) {
      this.#unknownEnds.add('')
    } else if (isList(value) || value instanceof ValueSet) {
      for (const item of itemsOf(value)) this.#gather(item)
    } else if (isMap(value)) {
      for (const [key, item] of value) {
        // Some lists of named things are objects keyed by the name.
        if (isMap(item)) this.#texts.add(armKey(key))
        this.#gather(item)
      }
    }
  }
}

/** The names of the children of one type that a parent's body lists inline, as a virtual network may its subnets. */
export function inlineNames(body: Value, child: ArmId): Set<string> {
  const properties = valueAt(body, ['properties'])
  const segment = armKey(child.type.slice(child.type.lastIndexOf('/') + 1))
  const [, list] = [...(isMap(properties) ? properties : [])].find(([key]) => armKey(key) === segment) ?? []
  const names = (isList(list) ? list : []).map((item) => valueAt(item, ['name']))
  return new Set(names.filter((name) => typeof name === 'string').map(armKey))
}
