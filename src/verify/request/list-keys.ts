import {isList, isObject, member, type Planned, type PlannedList} from '../evidence/planned-value.js'

/** A place in a body as azapi names it: keys joined by dots, with nothing for a list's items. */
export const below = (path: string, key: string): string => (path === '' ? key : `${path}.${key}`)

/** How azapi tells which items of two lists are the same: by `name`, unless `list_unique_id_property` says otherwise. */
export class ListKeys {
  readonly #byPath: Planned

  constructor(attributes: Planned) {
    this.#byPath = member(attributes, 'list_unique_id_property')
  }

  propertiesAt(path: string): string[] {
    const named = member(this.#byPath, path)
    const properties = typeof named === 'string' && named.trim() ? named : 'name'
    return properties.split(',').flatMap((each) => each.trim() || [])
  }

  keyOf(item: Planned, path: string): string | undefined {
    const parts = this.propertiesAt(path).map((name) => member(item, name))
    const texts = parts.map((part) => (typeof part === 'string' ? part : ''))
    return isObject(item) && texts.some(Boolean) ? texts.join('_') : undefined
  }

  /** The first item of each list decides. */
  areKeyed(a: PlannedList, b: PlannedList, path: string): boolean {
    return this.keyOf(a[0], path) !== undefined && this.keyOf(b[0], path) !== undefined
  }

  /** For each item of `list`, the one that it stands for in `other`: by key, or else by position. */
  counterparts(list: PlannedList, other: Planned, path: string): PlannedList {
    if (!isList(other)) return []
    if (!this.areKeyed(list, other, path)) return other
    const byKey = new Map(other.toReversed().map((item) => [this.keyOf(item, path), item]))
    byKey.delete(undefined)
    return list.map((item) => byKey.get(this.keyOf(item, path)))
  }
}
