import {createServer, type IncomingMessage} from 'node:http'
import type {AddressInfo} from 'node:net'
import {text} from 'node:stream/consumers'

/** A server for Terraform's `http` backend on loopback, with a state and a lock under each name. */
export class HttpBackend {
  readonly states = new Map<string, string>()
  /** What the holder of each lock sent. */
  readonly locks = new Map<string, string>()
  /** Such as `LOCK dev`. */
  readonly requests: string[] = []

  constructor(private readonly port: () => number) {}

  /** A file for `-backend-config`. */
  configFor(name: string): string {
    const url = `http://127.0.0.1:${this.port()}/${name}`
    return ['address', 'lock_address', 'unlock_address'].map((setting) => `${setting} = "${url}"\n`).join('')
  }

  async answer(request: IncomingMessage): Promise<[status: number, body?: string]> {
    const {pathname, searchParams} = new URL(request.url ?? '', 'http://localhost')
    const [name, body] = [pathname.slice(1), await text(request)]
    const lock = this.locks.get(name)
    this.requests.push(`${request.method} ${name}`)
    switch (request.method) {
      case 'GET':
        return this.states.has(name) ? [200, this.states.get(name)] : [404]
      case 'LOCK':
        if (lock === undefined) this.locks.set(name, body)
        return lock === undefined ? [200] : [423, lock]
      case 'UNLOCK':
        this.locks.delete(name)
        return [200]
      case 'POST':
        if (lock === undefined || JSON.parse(lock).ID !== searchParams.get('ID')) return [409]
        this.states.set(name, body)
        return [200]
      default:
        return [405]
    }
  }
}

export async function withHttpBackend<T>(work: (backend: HttpBackend) => Promise<T>): Promise<T> {
  const server = createServer((request, response) => {
    void backend.answer(request).then(([status, body]) => response.writeHead(status).end(body))
  })
  const backend = new HttpBackend(() => (server.address() as AddressInfo).port)
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  try {
    return await work(backend)
  } finally {
    server.closeAllConnections()
    server.close()
  }
}
