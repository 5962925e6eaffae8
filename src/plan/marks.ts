import {isJsonList, isJsonObject, type Json} from '../model/json.js'
import type {ValuePath} from './plan.js'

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

/** The marks of one part of a value. A mark on the whole covers every part. */
export function marksAt(marks: Json | undefined, path: ValuePath): Json | undefined {
  return path.reduce((inner, step) => (inner === true ? true : stepInto(inner, step)), marks)
}

export function hasMark(marks: Json | undefined): boolean {
  return marks === true || (typeof marks === 'object' && marks !== null && Object.values(marks).some(hasMark))
}
