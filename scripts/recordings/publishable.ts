// What may be said of a recorded value. No id, name, address, date or secret of a recording leaves it.
import type {Definition} from '../../src/catalog/arm/definitions/index.js'
import {isJsonList, isJsonObject, type Json} from '../../src/model/json/json.js'
import {textAt} from '../../src/model/json/json-path.js'
import type {Exchange} from './exchanges.js'

const GUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/gi
const DURATION = /^P(\d+[YMWD])*(T(\d+[HM])*([\d.]+S)?)?$|^(\d+\.)?\d\d:\d\d:\d\d$/
const VERSION = /^v?\d{1,2}(\.\d{1,2}){0,2}$/
const WORDS = /^(\*|\$?[a-z]+(\d{1,3}[a-z]?)?([ _.,-]{1,2}([a-z]+\d{0,3}|\d{1,3}))*)?$/i
const REGION = /(east|west|north|south|central) ?(us|europe|asia|india)|^(uk|japan|canada|australia|brazil)/i
const PERSONAL = /password|secret|token|key$|login|user(name)?$|by$|email|^(name|etag)$/i

/** Whether the value is one of Azure's own vocabulary, as a switch, a number or a word is. */
export function isPublishable(
  value: Json | undefined,
  definitions: readonly Definition[],
  exchange: Exchange,
  property: string,
): boolean {
  if (definitions.length === 0 || definitions.some(({sensitive}) => sensitive)) return false
  if (isJsonList(value)) {
    const items = definitions.flatMap(({item}) => item ?? [])
    return value.every((each) => isPublishable(each, items, exchange, property))
  }
  if (isJsonObject(value)) {
    return Object.entries(value).every(([key, each]) => {
      const declared = definitions.flatMap((definition) =>
        definition.spellingOf(key) ? (definition.property(key) ?? []) : [],
      )
      // An item that Azure adds to a list goes by a name of Azure's.
      return isPublishable(each, declared, exchange, key === 'name' ? property : key)
    })
  }
  if (typeof value !== 'string' || value === '') return true
  const lower = value.toLowerCase()
  if (definitions.some(({words}) => words?.some((word) => word.toLowerCase() === lower))) return true
  if (PERSONAL.test(property) || REGION.test(value) || exchange.names.some((name) => lower.includes(name))) return false
  return DURATION.test(value) || VERSION.test(value) || (value.length <= 40 && WORDS.test(value))
}

/** The text with all that is the resource's own taken out, such as `MC_{group}_{name}_{location}`. */
export function templateOf(value: Json | undefined, {id, sent, returned}: Exchange): string | undefined {
  if (typeof value !== 'string') return undefined
  const own = {
    subscription: /^\/subscriptions\/([^/]+)/i.exec(id)?.[1],
    group: /\/resourceGroups\/([^/]+)/i.exec(id)?.[1],
    name: id.slice(id.lastIndexOf('/') + 1),
    location: textAt(returned, 'location')?.toLowerCase().replaceAll(' ', ''),
  }
  const template = Object.entries(own)
    .reduce((text, [key, part]) => (part ? text.replaceAll(part, `{${key}}`) : text), value)
    .replaceAll(GUID, '{guid}')
  if (template.split('/').some((part) => JSON.stringify(sent).includes(`"name":"${part}"`))) return undefined
  // With little else in it, a value of the user's own could fit it too.
  return template.includes('{name}') && template.replaceAll(/\{\w+\}/g, '').length >= 4 ? template : undefined
}
