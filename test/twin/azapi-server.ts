// azapi takes seconds to load its type definitions, and Terraform would start it five times for one shard. So it is started
// once, as for a debugger, and Terraform attaches to it.
import {type ChildProcess, spawn} from 'node:child_process'
import {once} from 'node:events'
import {createInterface} from 'node:readline'

import {onExit} from 'signal-exit'
import {globSync} from 'tinyglobby'

import {Sandbox} from '../support/sandbox.js'

const REQUIRED = 'terraform {\nrequired_providers {\nazapi = { source = "Azure/azapi" }\n}\n}\n'

/** Serves one shard at a time, since each configures it for an emulator of its own. */
export class AzapiServer {
  private constructor(
    /** Gives it an environment in which it reaches nothing but loopback. */
    private readonly sandbox: Sandbox,
    private readonly child: ChildProcess,
    /** Makes Terraform use it. */
    readonly env: Readonly<Record<string, string>>,
  ) {}

  static async start(): Promise<AzapiServer> {
    const sandbox = await Sandbox.open({files: {'main.tf': REQUIRED}, providers: ['azapi']})
    await sandbox.init()
    const [binary = ''] = globSync('.terraform/**/terraform-provider-azapi*', {cwd: sandbox.root, absolute: true})
    const child = spawn(binary, ['-debuggable'], {env: sandbox.env, stdio: ['ignore', 'pipe', 'ignore']})
    const forget = onExit(() => void child.kill('SIGKILL'))
    child.once('exit', forget)
    for await (const line of createInterface({input: child.stdout})) {
      const address = /TF_REATTACH_PROVIDERS='(.*)'/.exec(line)?.[1]
      if (!address) continue
      child.stdout.resume()
      return new AzapiServer(sandbox, child, {TF_REATTACH_PROVIDERS: address})
    }
    await sandbox.close()
    throw new Error('azapi ended before it said where it listens.')
  }

  get isAlive(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null
  }

  async stop(): Promise<void> {
    if (this.isAlive) await Promise.all([once(this.child, 'exit'), this.child.kill('SIGKILL')])
    await this.sandbox.close()
  }
}
