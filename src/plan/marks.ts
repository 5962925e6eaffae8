import {isJsonList, isJsonObject, type Json} from '../model/json/json.js'
import {stepInto, type ValuePath} from '../model/json/json-path.js'

/** The marks of one part of a value. A mark on the whole covers every part. */
export function marksAt(marks: Json | undefined, path: ValuePath): Json | undefined {
  return path.reduce((inner, step) => (inner === true ? true : stepInto(inner, step)), marks)
}

export function hasMark(marks: Json | undefined): boolean {
  return marks === true || (typeof marks === 'object' && marks !== null && Object.values(marks).some(hasMark))
}

/** The properties that lead to each mark. List positions are left out. */
export function markedPaths(marks: Json | undefined, path: readonly string[] = []): (readonly string[])[] {
  if (marks === true) return [path]
  if (isJsonList(marks)) return marks.flatMap((item) => markedPaths(item, path))
  return isJsonObject(marks) ? Object.entries(marks).flatMap(([key, each]) => markedPaths(each, [...path, key])) : []
}
