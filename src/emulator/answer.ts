import {parseArmId} from '../model/arm-id.js'
import {type ArmRequest, type EmulatedRoute, failure, ok, type Reply} from './service.js'
import type {Store} from './store.js'

export const ARM_HOST = '127.0.0.1'

export function serves(route: EmulatedRoute, request: Pick<ArmRequest, 'host' | 'method' | 'path'>): boolean {
  const isHost = route.host ? route.host.test(request.host) : request.host === ARM_HOST
  return isHost && (route.method ?? request.method) === request.method && route.path.test(request.path)
}

function notFound({host, path}: ArmRequest): Reply {
  return failure(404, 'ResourceNotFound', `${host === ARM_HOST ? '' : host}${path} was not found`)
}

function act(request: ArmRequest, store: Store): Reply {
  const [, id = '', name = ''] = /^(.*)\/([^/]*)$/.exec(request.path) ?? []
  const resource = store.get(id)
  if (!resource) return ok({})
  const {actions = {}, status} = store.behaviourOf(id)
  const [, action] = Object.entries(actions).find(([known]) => known.toLowerCase() === name.toLowerCase()) ?? []
  return {status: status?.POST ?? 200, body: action ? action(resource, request, store) : {}}
}

function read(request: ArmRequest, store: Store): Reply {
  const resource = store.get(request.path)
  if (resource) return ok(resource)
  if (parseArmId(request.path)) return notFound(request)
  const type = /^\/subscriptions\/[^/]+\/providers\/([^/]+\/[^/]+)$/i.exec(request.path)?.[1]
  return ok({value: type ? store.ofType(type) : store.list(request.path)})
}

function manage(request: ArmRequest, store: Store): Reply {
  const {method, path, body, query} = request
  const {status = {}} = store.behaviourOf(path)
  switch (method) {
    case 'PUT':
      return {status: status.PUT ?? 200, body: store.put(path, body, query.get('api-version') ?? '')}
    case 'PATCH':
      return store.get(path) ? {status: status.PATCH ?? 200, body: store.patch(path, body)} : notFound(request)
    case 'DELETE':
      store.delete(path)
      return {status: status.DELETE ?? 200, body: {}}
    case 'POST':
      return act(request, store)
    default:
      return read(request, store)
  }
}

/** A service's own route if one answers, else what ARM does for any type. */
export function answer(request: ArmRequest, store: Store, routes: readonly EmulatedRoute[]): Reply {
  for (const route of routes) {
    const reply = serves(route, request) && route.answer(request, store)
    if (reply) return reply
  }
  return request.host === ARM_HOST ? manage(request, store) : notFound(request)
}
