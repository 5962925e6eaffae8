// A provider takes seconds to start, and Terraform would start it five times for one shard, and hash its binary as often.
// So it is started once, as for a debugger, and Terraform attaches to it.
import {type ChildProcess, spawn} from 'node:child_process'
import {once} from 'node:events'
import {closeSync, openSync, readFileSync, truncateSync} from 'node:fs'
import {createInterface} from 'node:readline'

import {onExit} from 'signal-exit'
import {globSync} from 'tinyglobby'

import {findProvider, PROVIDERS} from '../../scripts/tools/find.js'
import type {EmulatedRoute} from '../../src/emulator/service.js'
import type {JsonObject} from '../../src/model/json/json.js'
import {Sandbox} from '../support/sandbox.js'

export type ServedProvider = 'azapi' | 'azurerm'

const LOG = '../provider.log'
const MOST_IDLE = 3
/** azapi never lets go of a type definition, so a server is replaced after so many shards. */
const MOST_SHARDS = 12

/** A mirror may hold a provider packed. */
async function binaryOf(name: ServedProvider, sandbox: Sandbox): Promise<string> {
  const find = (cwd: string) => globSync(`**/terraform-provider-${name}*`, {cwd, absolute: true, dot: true})[0]
  const {path = '.zip'} = findProvider(name) ?? {}
  if (!path.endsWith('.zip')) return find(path) ?? name
  const {source} = PROVIDERS[name]
  sandbox.write({'main.tf': `terraform {\nrequired_providers {\n${name} = { source = "${source}" }\n}\n}\n`})
  await sandbox.init()
  return find(sandbox.root) ?? name
}

/** It has an emulator of its own, and reaches nothing else. It serves one shard at a time. */
export class ProviderServer {
  served = 0
  private answer: EmulatedRoute['answer'] | undefined

  private constructor(
    readonly name: ServedProvider,
    private readonly sandbox: Sandbox,
    private readonly child: ChildProcess,
    /** Its part of `TF_REATTACH_PROVIDERS`. */
    readonly address: JsonObject,
  ) {
    sandbox.arm.allowOverlappingWrites()
    for (const host of [undefined, /\.localhost$/]) {
      sandbox.arm.intercept({host, path: /^/, answer: (...request) => this.answer?.(...request)})
    }
  }

  static async start(name: ServedProvider): Promise<ProviderServer> {
    const sandbox = await Sandbox.open({providers: [name]})
    const binary = await binaryOf(name, sandbox)
    const log = openSync(sandbox.path(LOG), 'a')
    const child = spawn(binary, ['-debuggable'], {env: sandbox.env, stdio: ['ignore', 'pipe', log]})
    closeSync(log)
    child.once(
      'exit',
      onExit(() => void child.kill('SIGKILL')),
    )
    const {stdout} = child as {stdout: NodeJS.ReadableStream}
    for await (const line of createInterface({input: stdout})) {
      const address = /TF_REATTACH_PROVIDERS='(.*)'/.exec(line)?.[1]
      if (!address) continue
      stdout.resume()
      return new ProviderServer(name, sandbox, child, JSON.parse(address))
    }
    await sandbox.close()
    throw new Error(`${name} ended before it said where it listens.`)
  }

  get isAlive(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null
  }

  /** What it wrote to standard error since it began to serve this shard. */
  get log(): string {
    return readFileSync(this.sandbox.path(LOG), 'utf8')
  }

  serve(answer: EmulatedRoute['answer']): void {
    this.answer = answer
    this.served += 1
    this.sandbox.arm.requests.length = 0
    truncateSync(this.sandbox.path(LOG))
  }

  async stop(): Promise<void> {
    if (this.isAlive) await Promise.all([once(this.child, 'exit'), this.child.kill('SIGKILL')])
    await this.sandbox.close()
  }
}

export class ProviderServers {
  private readonly idle: ProviderServer[] = []

  /** The one that was used last, since azapi keeps the type definitions that it has loaded. */
  async take(name: ServedProvider): Promise<ProviderServer> {
    const index = this.idle.findLastIndex((server) => server.name === name)
    return (index === -1 ? undefined : this.idle.splice(index, 1)[0]) ?? ProviderServer.start(name)
  }

  async giveBack(server: ProviderServer): Promise<void> {
    const spare = this.idle.filter(({name}) => name === server.name).length
    if (server.isAlive && server.served < MOST_SHARDS && spare < MOST_IDLE) this.idle.push(server)
    else await server.stop()
  }

  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((server) => server.stop()))
  }
}
