// The small language in which rules say where an id or a value is found.
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../model/json/json.js'

/** Finds text in an instance's attributes. It finds none where the state lacks what it needs. */
export type Source = (attributes: JsonObject) => readonly string[]

/** Each non-empty text at a dotted path, which passes through lists and blocks. Never name a secret here. */
export function attribute(path: string): Source {
  const steps = path.split('.')
  return (attributes) => textsAt(attributes, steps, 0)
}

function textsAt(value: Json | undefined, steps: readonly string[], at: number): string[] {
  if (isJsonList(value)) return value.flatMap((item) => textsAt(item, steps, at))
  const step = steps[at]
  if (step === undefined) return typeof value === 'string' && value !== '' ? [value] : []
  return isJsonObject(value) ? textsAt(value[step], steps, at + 1) : []
}

export const ID: Source = ({id}) => (typeof id === 'string' && id !== '' ? [id] : [])

/** The first of the sources that finds anything. */
export function firstOf(...sources: Source[]): Source {
  return (attributes) => {
    for (const source of sources) {
      const found = source(attributes)
      if (found.length > 0) return found
    }
    return []
  }
}

export function allOf(...sources: Source[]): Source {
  return (attributes) => sources.flatMap((source) => source(attributes))
}

/** Rewrites each text that the source finds, and drops those for which `rewrite` has no answer. */
export function mapped(source: Source, rewrite: (text: string) => string | undefined): Source {
  return (attributes) =>
    source(attributes)
      .map((text) => rewrite(text) ?? '')
      .filter((text) => text !== '')
}

/** One of the parts that azurerm joins with `|` to make an id. */
export function idPart(index: number): Source {
  return mapped(ID, (id) => id.split('|')[index])
}

/** The last segment of the id. */
export const ID_NAME = mapped(ID, (id) => id.slice(id.lastIndexOf('/') + 1))

/** The id, cut off after the resource of the given type segment: `upTo('sites')` of a slot's id is its site's. */
export function upTo(segment: string, source: Source = idPart(0)): Source {
  const pattern = new RegExp(
    `^/?(subscriptions/[^/]+/resourceGroups/[^/]+/providers/(?:[^/]+/[^/]+/)*?[^/]+/${segment}/[^/]+)`,
    'i',
  )
  return mapped(source, (id) => pattern.exec(id)?.[1]?.replace(/^/, '/'))
}

/** The id of a child or extension with a fixed path under its parent. */
export function under(parent: Source, path: string): Source {
  return mapped(parent, (id) => `${id}/${path}`)
}

/** The ids of children that go by the names found. */
export function named(parent: Source, path: string, names: Source): Source {
  return (attributes) => parent(attributes).flatMap((id) => names(attributes).map((name) => `${id}/${path}/${name}`))
}

/** "West Europe" as Azure names it in an id. */
export function normalisedLocation(source: Source): Source {
  return mapped(source, (location) => location.toLowerCase().replaceAll(' ', ''))
}

/** The source, for an instance that has the block or argument. */
export function whenSet(name: string, source: Source): Source {
  return (attributes) => {
    const value = attributes[name]
    return (isJsonList(value) ? value.length > 0 : value) ? source(attributes) : []
  }
}
