import {parseArmId} from '../../src/model/arm-id.js'
import type {JsonObject} from '../../src/model/json/json.js'
import {textAt} from '../../src/model/json/json-path.js'
import type {Call} from './cassette.js'

/** A PUT, and the resource as Azure showed it once the write had settled. */
export interface Exchange {
  readonly recording: string
  readonly id: string
  /** In lower case. */
  readonly type: string
  readonly apiVersion: string
  readonly sent: JsonObject
  readonly returned: JsonObject
  /** The write before, if this one is an update. */
  readonly earlier?: Pick<Exchange, 'returned' | 'sent'>
  /** The SKU of the top-level resource that this one is a child of. */
  readonly parentSku?: string
  /** Of every resource and group in the recording, in lower case. */
  readonly names: readonly string[]
}

/** The names that Azure itself gives to a resource that exists only once. */
const FIXED_NAMES = /^(current|default|web)$/

function namesIn(calls: readonly Call[]): string[] {
  const written = calls
    .filter(({method}) => method === 'PUT')
    .map(({path}) => path.toLowerCase().replace(/^.*\/|\?.*/g, ''))
  return [...new Set(written)].filter((name) => name.length > 2 && !FIXED_NAMES.test(name))
}

export const skuOf = (body: JsonObject) => textAt(body, 'sku', 'name') ?? textAt(body, 'properties', 'sku', 'name')

const isSettled = (resource: JsonObject) =>
  /^succeeded$/i.test(textAt(resource, 'properties', 'provisioningState') ?? 'succeeded')

/** The first settled GET after a PUT counts, since later ones also show what other resources did to this one. */
export function exchangesIn(recording: string, calls: readonly Call[]): Exchange[] {
  const exchanges: Exchange[] = []
  const names = namesIn(calls)
  const awaited = new Map<string, {sent: JsonObject; apiVersion: string}>()
  const latest = new Map<string, Exchange>()
  const skus = new Map<string, string | undefined>()
  for (const {method, path, status, sent, returned} of calls) {
    if (!path.startsWith('/') || status >= 300) continue
    const {pathname, searchParams} = new URL(path, 'https://management.azure.com')
    const id = decodeURIComponent(pathname)
    const key = id.toLowerCase()
    const type = parseArmId(id)?.type.toLowerCase()
    const apiVersion = searchParams.get('api-version')?.toLowerCase() ?? ''
    const write = awaited.get(key)
    if (!type) continue
    if (method === 'PUT' && sent) {
      awaited.set(key, {sent, apiVersion})
      skus.set(key, skuOf(sent))
    } else if (method !== 'GET') {
      awaited.delete(key)
      latest.delete(key)
    } else if (write?.apiVersion === apiVersion && returned && isSettled(returned)) {
      const before = latest.get(key)
      const earlier = before && {sent: before.sent, returned: before.returned}
      const depth = type.split('/').length - 2
      const parentSku =
        depth > 0
          ? skus.get(
              key
                .split('/')
                .slice(0, -2 * depth)
                .join('/'),
            )
          : undefined
      const exchange = {recording, id, type, ...write, returned, earlier, parentSku, names}
      exchanges.push(exchange)
      latest.set(key, exchange)
      awaited.delete(key)
    }
  }
  return exchanges
}
