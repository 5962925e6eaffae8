import {once} from 'node:events'
import {readFileSync, writeFileSync} from 'node:fs'
import type {IncomingMessage, ServerResponse} from 'node:http'
import {createServer} from 'node:https'
import type {AddressInfo, Server, Socket} from 'node:net'
import {text as readText} from 'node:stream/consumers'
import {setTimeout as sleep} from 'node:timers/promises'

import {isJsonObject, type JsonObject} from '../model/json/json.js'
import {answer, ARM_HOST} from './answer.js'
import {type Certificate, certificate} from './certificate.js'
import {textAt} from './document.js'
import {Overlaps} from './overlaps.js'
import {createProxy} from './proxy.js'
import {unlessRefused} from './refusals.js'
import {type ArmRequest, type EmulatedRoute, failure, GUID, type Reply} from './service.js'
import {loadServices, type Services} from './services.js'
import {signIn} from './sign-in.js'
import {Store} from './store.js'

export interface LoggedRequest {
  readonly method: string
  readonly host: string
  readonly path: string
  readonly apiVersion: string | undefined
  readonly body: JsonObject
  readonly status: number
  /** Azure's code, if the request failed. */
  readonly error?: string
}

function parseBody(text: string): JsonObject {
  try {
    const body: unknown = JSON.parse(text)
    return isJsonObject(body) ? body : {}
  } catch {
    return {}
  }
}

async function readRequest(message: IncomingMessage): Promise<ArmRequest> {
  const {method = 'GET', headers} = message
  const url = new URL(`https://${headers.host}${message.url}`)
  const path = decodeURIComponent(url.pathname)
    .replaceAll(/\/+/g, '/')
    .replace(/(.)\/$/, '$1')
  const text = await readText(message)
  return {method, host: url.hostname, path, query: url.searchParams, headers, text, body: parseBody(text)}
}

function send(response: ServerResponse, {status, body, headers}: Reply): void {
  const isXml = typeof body === 'string'
  // With no Retry-After, the SDKs wait ten seconds before each poll.
  response.writeHead(status, {'content-type': `application/${isXml ? 'xml' : 'json'}`, 'retry-after': '0', ...headers})
  response.end(isXml ? body : JSON.stringify(body))
}

/** Azure Resource Manager on loopback, just deep enough for the real azurerm and azapi providers. */
export class Emulator {
  readonly store: Store
  /** Every request but those that sign in, oldest first. */
  readonly requests: LoggedRequest[] = []
  /** The hosts beyond loopback that a client asked the proxy for. */
  readonly refusedHosts: string[] = []
  readonly #routes: EmulatedRoute[]
  readonly #sockets = new Set<Socket>()
  readonly #server
  readonly #proxy
  #acceptsCredentials = true
  #refuses = true
  #overlaps: Overlaps | undefined = new Overlaps()

  private constructor(
    services: Services,
    readonly certificate: Certificate,
  ) {
    this.store = new Store(services.types)
    this.#routes = [...services.routes]
    this.#server = createServer(certificate, (message, response) => {
      // A 400, because the SDKs would retry a 500 for minutes.
      readRequest(message)
        .then((request) => this.#reply(request))
        .catch((error: Error) => failure(400, 'EmulatorFault', error.stack ?? error.message))
        .then((reply) => send(response, reply))
    })
    // On a busy machine, closing an idle connection races with a provider's next request on it.
    this.#server.keepAliveTimeout = 0
    this.#proxy = createProxy(this.#server, (target) => this.refusedHosts.push(target))
  }

  static async start(): Promise<Emulator> {
    const emulator = new Emulator(loadServices(), await certificate())
    await Promise.all([emulator.#listen(emulator.#server), emulator.#listen(emulator.#proxy)])
    return emulator
  }

  /** Such as `127.0.0.1:40123`. */
  get address(): string {
    return `${ARM_HOST}:${(this.#server.address() as AddressInfo).port}`
  }

  /** Points both providers here, and all other traffic at the proxy. The certificate must be trusted as well. */
  get env(): Record<string, string> {
    const url = `https://${this.address}/`
    const proxy = `http://${ARM_HOST}:${(this.#proxy.address() as AddressInfo).port}`
    return {
      ARM_SUBSCRIPTION_ID: GUID,
      ARM_TENANT_ID: GUID,
      ARM_CLIENT_ID: GUID,
      ARM_CLIENT_SECRET: 'emulated',
      ARM_USE_CLI: 'false',
      ARM_USE_MSI: 'false',
      ARM_METADATA_HOSTNAME: this.address,
      ARM_RESOURCE_PROVIDER_REGISTRATIONS: 'none',
      ARM_PROVIDER_ENHANCED_VALIDATION: 'false',
      ARM_ACTIVE_DIRECTORY_AUTHORITY_HOST: url,
      ARM_RESOURCE_MANAGER_ENDPOINT: url,
      ARM_RESOURCE_MANAGER_AUDIENCE: url,
      ARM_DISABLE_INSTANCE_DISCOVERY: 'true',
      // Otherwise azurerm sleeps ten seconds after most writes, whatever it is answered.
      GO_AZURE_SDK_SKIP_POLLING_DELAY: 'true',
      HTTP_PROXY: proxy,
      HTTPS_PROXY: proxy,
      http_proxy: proxy,
      https_proxy: proxy,
      NO_PROXY: ARM_HOST,
      no_proxy: ARM_HOST,
    }
  }

  /** The requests that would have changed Azure. */
  get writes(): LoggedRequest[] {
    return this.requests.filter(({method}) => ['DELETE', 'PATCH', 'PUT'].includes(method))
  }

  load(storeFile: string): void {
    this.store.load(JSON.parse(readFileSync(storeFile, 'utf8')))
  }

  save(storeFile: string): void {
    writeFileSync(storeFile, `${JSON.stringify(this.store.snapshot(), null, 1)}\n`)
  }

  /** Puts a route ahead of all others. */
  intercept(route: EmulatedRoute): void {
    this.#routes.unshift(route)
  }

  /** As a cloud that does not serve those API versions. */
  refuseApiVersions(isRefused: (apiVersion: string, path: string) => boolean): void {
    this.intercept({
      path: /\/providers\//i,
      answer({path, query}) {
        const version = query.get('api-version') ?? ''
        const message = `No registered resource provider found for API version '${version}'.`
        return isRefused(version, path) ? failure(400, 'NoRegisteredProviderFound', message) : undefined
      },
    })
  }

  refuseCredentials(): void {
    this.#acceptsCredentials = false
  }

  /** For code that has no retries, or a test that puts many unrelated cases under one parent. */
  allowOverlappingWrites(): void {
    this.#overlaps = undefined
  }

  /** For a test of what a provider sends, whether or not Azure would take it. */
  acceptEveryWrite(): void {
    this.allowOverlappingWrites()
    this.#refuses = false
  }

  async stop(): Promise<void> {
    const closed = [this.#server, this.#proxy].map((server) => once(server.close(), 'close'))
    for (const socket of this.#sockets) socket.destroy()
    await Promise.all(closed)
  }

  async #listen(server: Server): Promise<void> {
    server.on('connection', (socket) => this.#sockets.add(socket.once('close', () => this.#sockets.delete(socket))))
    await once(server.listen(0, ARM_HOST), 'listening')
  }

  async #reply(request: ArmRequest): Promise<Reply> {
    const signedIn = signIn(request, this.#acceptsCredentials)
    if (signedIn) return signedIn
    const answered = () => answer(request, this.store, this.#routes)
    const carryOut = () => (this.#refuses ? unlessRefused(request, this.store, answered) : answered())
    const reply = this.#overlaps?.inTurn(request, this.store, carryOut) ?? carryOut()
    const {method, host, path, body, query} = request
    const apiVersion = query.get('api-version') ?? undefined
    const error = textAt(reply.body, 'error.code')
    this.requests.push({method, host, path, apiVersion, body, status: reply.status, ...(error && {error})})
    if (reply.delay) await sleep(reply.delay)
    return reply
  }
}
