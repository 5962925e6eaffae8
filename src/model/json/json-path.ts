import {isJsonList, isJsonObject, type Json} from './json.js'

/** Steps into a value: attribute names, map keys and list indexes. */
export type ValuePath = readonly (number | string)[]

export function stepInto(value: Json | undefined, step: number | string): Json | undefined {
  if (typeof step === 'number') return isJsonList(value) ? value[step] : undefined
  return isJsonObject(value) && Object.hasOwn(value, step) ? value[step] : undefined
}

export function valueAt(value: Json | undefined, path: ValuePath): Json | undefined {
  return path.reduce(stepInto, value)
}

export function textAt(value: Json | undefined, ...path: ValuePath): string | undefined {
  const found = valueAt(value, path)
  return typeof found === 'string' ? found : undefined
}

/** A state stores an attribute of dynamic type, such as azapi's `body`, beside its type. */
export function untyped(stored: Json | undefined): Json | undefined {
  return isJsonObject(stored) && Object.keys(stored).sort().join() === 'type,value' ? stored.value : stored
}

/** Whether one of two paths lies within the other. */
export function overlaps<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.every((step, at) => at >= b.length || JSON.stringify(step) === JSON.stringify(b[at]))
}
