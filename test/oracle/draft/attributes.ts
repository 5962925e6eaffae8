// Where each exported attribute's value came from: the resource as Azure has it, or the answer to a POST.
import type {Definition} from '../../../src/catalog/arm/definitions/index.js'
import type {Lookup, Mapping} from '../../../src/catalog/entry.js'
import {readBack, secretsFrom} from '../../../src/catalog/idioms/lookups.js'
import {answer} from '../../../src/emulator/answer.js'
import {present} from '../../../src/emulator/compare/difference.js'
import {at} from '../../../src/emulator/document.js'
import type {Services} from '../../../src/emulator/services.js'
import {Store} from '../../../src/emulator/store.js'
import type {Json} from '../../../src/model/json/json.js'
import {snakeCase} from '../../../src/model/text/snake-case.js'
import type {Deployment} from '../deployment.js'
import type {Fields} from '../schema.js'
import {placesIn, type Subject} from './evidence.js'
import {likeness} from './likeness.js'
import {keyOf, unique} from './samples.js'
import {idiom} from './source-text.js'

/** By action, what it answers for each subject. */
export type Answers = ReadonlyMap<string, readonly (Json | undefined)[]>

export function answersFor(
  subjects: readonly Subject[],
  {requests, store: snapshot}: Deployment,
  services: Services,
): Answers {
  const store = new Store(services.types)
  store.load(snapshot)
  const prefix = `${subjects[0]?.id.toLowerCase()}/`
  const posts = requests.filter(({method, path}) => method === 'POST' && path.toLowerCase().startsWith(prefix))
  const reads = posts.filter(({path}) => /^\w*(list|get|keys)\w*$/i.test(path.slice(prefix.length)))
  return new Map(
    reads.map(({method, host, path, body}) => {
      const action = path.slice(prefix.length)
      const request = {method, host, body, query: new URLSearchParams(), headers: {}, text: ''}
      return [
        action,
        subjects.map(({id}) => answer({...request, path: `${id}/${action}`}, store, services.routes).body),
      ]
    }),
  )
}

/** The path at which each document holds the attribute's value. One that is always empty must have the very name. */
function pathOf(name: string, values: readonly (Json | undefined)[], documents: readonly (Json | undefined)[]) {
  const places = unique(documents.flatMap((document) => placesIn(document))).filter((place) => !place.includes('*'))
  const holds = (place: string) =>
    values.every((value, index) => {
      const [held, found] = [present(value), present(at(documents[index], place))]
      return keyOf(held) === keyOf(found) || (!held && found === undefined)
    })
  const isTelling = values.some((value) => typeof present(value) === 'string' || typeof present(value) === 'object')
  const [best] = places.filter(holds).sort((a, b) => likeness(name, b) - likeness(name, a))
  return best && (isTelling || likeness(name, best) > 0.6) ? best : undefined
}

export function attributesOf(subjects: readonly Subject[], fields: Fields, answers: Answers, definition?: Definition) {
  const attributes: Record<string, Mapping> = {}
  const queries: Record<string, string> = {}
  const secrets = new Map<string, string[]>()
  const missing: string[] = []
  const lookupFor = (action: string) => snakeCase(action).replace(/^(get|list)_/, '')
  const declared = (name: string) =>
    definition?.property('properties')?.properties.find((key) => snakeCase(key) === name)

  for (const [name, field] of [...fields].filter(([, {settable}]) => !settable)) {
    const values = subjects.map(({stored}) => stored[name])
    const seen = pathOf(
      name,
      values,
      subjects.map(({live}) => live),
    )
    const path = seen ?? (!values.some(present) && declared(name) ? `properties.${declared(name)}` : undefined)
    const [action, key] =
      [...answers].map(([one, all]) => [one, pathOf(name, values, all)]).find(([, found]) => found) ?? []
    const typed = (text: Mapping) => {
      const value = field.isSet ? `toset(${text})` : text
      return field.sensitive ? `sensitive(${value})` : value
    }
    const steps = path?.split('.') ?? []
    if (path && steps.some((_, end) => definition?.at(steps.slice(0, end + 1))?.readOnly ?? !definition)) {
      const isAlwaysThere = subjects.every(({live}) => at(live, path) !== undefined) || field.type !== 'string'
      attributes[name] = typed(isAlwaysThere ? `self.output.${path}` : `try(self.output.${path}, "")`)
    } else if (path) {
      queries[name] = field.type === 'string' ? `${path} || ''` : path
      attributes[name] = typed(`lookup.live.output.${name}`)
    } else if (action && key) {
      secrets.set(action, unique([...(secrets.get(action) ?? []), key]))
      attributes[name] = `lookup.${lookupFor(action)}.sensitive_output.${key}`
    } else {
      missing.push(name)
    }
  }
  const lookups: Record<string, Lookup> = Object.fromEntries([
    ...(Object.keys(queries).length > 0 ? [['live', idiom(readBack, queries)]] : []),
    ...[...secrets].map(([action, keys]) => [lookupFor(action), idiom(secretsFrom, action, keys)]),
  ])
  return {attributes, lookups, missing}
}
