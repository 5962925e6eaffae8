// Many copies of one fixture share a Terraform run. Terraform knows each by a suffix of its own. Each has its own store,
// in which it has the fixture's suffix again, so whatever the emulator derives from an id is the same for all of them.
import {answer, serves} from '../../src/emulator/answer.js'
import {objectsAt, textAt} from '../../src/emulator/document.js'
import {Overlaps} from '../../src/emulator/overlaps.js'
import {unlessRefused} from '../../src/emulator/refusals.js'
import {type ArmRequest, failure, ok, type Reply} from '../../src/emulator/service.js'
import type {Services} from '../../src/emulator/services.js'
import {Store} from '../../src/emulator/store.js'
import {isJsonObject, type Json} from '../../src/model/json/json.js'
import type {Trial} from './trial.js'
import {respelled, type World} from './world.js'

export const MARK = /zq\d{5}/
/** A provider would retry some refusals for half an hour. */
const MOST_REFUSALS = 3

interface Clone {
  readonly mark: string
  readonly suffix: string
  readonly store: Store
  readonly overlaps?: Overlaps
  readonly refusals: Map<string, number>
  readonly files: Set<string | undefined>
  readonly operations: Set<string>
}

/** A provider outlives a shard, and azurerm remembers vaults and accounts by name. So no mark is soon used again. */
let marked = 0

export class Clones {
  private readonly clones = new Map<string, Clone>()
  /** The service files that answered a request which names no clone. */
  private readonly commonFiles = new Set<string | undefined>()

  constructor(private readonly services: Services) {}

  /** Returns the suffix by which Terraform knows the clone. */
  add({suffix, world, takesTurns}: Trial): string {
    const mark = `zq${String(marked++ % 100_000).padStart(5, '0')}`
    const store = new Store(this.services.types)
    store.load(world.store)
    for (const [id, provenance] of Object.entries(world.provenance)) store.provenance.set(id, provenance)
    for (const [key, value] of world.dataPlane) store.dataPlane.set(key, value)
    const overlaps = takesTurns ? undefined : new Overlaps()
    const files = new Set(this.filesOf(store))
    this.clones.set(mark, {mark, suffix, store, overlaps, refusals: new Map(), files, operations: new Set()})
    return mark
  }

  azureOf(mark: string): Omit<World, 'resources'> {
    const store = this.clones.get(mark)?.store ?? new Store(this.services.types)
    return {store: store.snapshot(), provenance: Object.fromEntries(store.provenance), dataPlane: [...store.dataPlane]}
  }

  /** The emulator's service files that know a type of the clone's, or that serve one of its requests. */
  servicesOf(mark: string): string[] {
    const {files = [], store} = this.clones.get(mark) ?? {}
    const all = new Set([...files, ...this.commonFiles, ...(store ? this.filesOf(store) : [])])
    return [...all].filter((file) => file !== undefined).sort()
  }

  operationsOf(mark: string): string[] {
    return [...(this.clones.get(mark)?.operations ?? [])].sort()
  }

  answer(request: ArmRequest): Reply {
    const {host, path, query, text, method} = request
    const clone = this.clones.get(MARK.exec(`${host} ${path} ${query} ${text}`)?.[0] ?? '')
    const files = clone?.files ?? this.commonFiles
    for (const route of this.services.routes) if (serves(route, request)) files.add(route.file)
    const operation = method === 'POST' && /\/(?!check|get|list)(\w+)$/i.exec(path)?.[1]
    if (operation) clone?.operations.add(operation)
    if (clone) return this.answerFor(clone, request)
    const blank = answer(request, new Store(this.services.types), this.services.routes)
    const isList = isJsonObject(blank.body) && Array.isArray(blank.body.value)
    if (method !== 'GET' || (blank.status === 200 && !isList)) return blank

    const replies = [...this.clones.values()].map((one) => this.answerFor(one, request))
    if (!isList) return replies.find(({status}) => status === 200) ?? blank
    const items = replies.flatMap(({body}) => objectsAt(body, 'value'))
    return ok({value: [...new Map<string, Json>(items.map((item) => [JSON.stringify(item), item])).values()]})
  }

  private filesOf(store: Store): (string | undefined)[] {
    return store.snapshot().map(([, {type}]) => this.services.types.get(type.toLowerCase())?.file)
  }

  private answerFor({mark, suffix, store, overlaps, refusals}: Clone, marked: ArmRequest): Reply {
    const own = (text: string) => text.replaceAll(mark, suffix)
    const request = {
      ...marked,
      host: own(marked.host),
      path: own(marked.path),
      query: new URLSearchParams(own(marked.query.toString())),
      headers: respelled(marked.headers, mark, suffix),
      text: own(marked.text),
      body: respelled(marked.body, mark, suffix),
    }
    const carryOut = () => unlessRefused(request, store, () => answer(request, store, this.services.routes))
    const reply = respelled(overlaps?.inTurn(request, store, carryOut) ?? carryOut(), suffix, mark)
    const code = textAt(reply.body, 'error.code')
    if (request.method === 'GET' || !code || code === 'AnotherOperationInProgress') return reply

    const key = `${request.method} ${request.path}`
    refusals.set(key, (refusals.get(key) ?? 0) + 1)
    // Spelled so that no retry rule matches it.
    const spelled = code.replaceAll(/(?<=[a-z])(?=[A-Z])/g, '_')
    return (refusals.get(key) ?? 0) > MOST_REFUSALS ? failure(400, 'RefusedAgainAndAgain', spelled) : reply
  }
}
