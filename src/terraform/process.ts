import {createInterface} from 'node:readline'

import {onExit} from 'signal-exit'

import {AzshiftError} from '../model/diagnostic.js'
import {hasProcessGroups, killTree} from './kill-tree.js'

export type Environment = Readonly<Record<string, string | undefined>>

/** What Terraform has cost so far. */
export interface TerraformUsage {
  runs: number
  plans: number
  milliseconds: number
}

/** What all the runs for one root module share. */
export interface Runner {
  readonly env: Environment
  readonly usage: TerraformUsage
  readonly signal: AbortSignal | undefined
}

export interface Invocation {
  readonly cwd: string
  readonly env?: Environment
  readonly input?: string
  /** Takes standard output line by line, in place of the result's `stdout`. */
  readonly onLine?: (line: string) => void
}

export interface RunResult {
  readonly ok: boolean
  readonly stdout: Uint8Array
  /** May hold secrets. */
  readonly stderr: string
}

const MAX_OUTPUT = 2 ** 31 - 1

const interrupted = (): AzshiftError => new AzshiftError({code: 'interrupted', message: 'The run was interrupted.'})

/** Runs a binary with no shell. Neither it nor the providers that it starts outlive the call. */
export async function run(runner: Runner, file: string, args: readonly string[], call: Invocation): Promise<RunResult> {
  const {execa} = await import('execa')
  if (runner.signal?.aborted) throw interrupted()
  const start = performance.now()
  const child = execa(file, args, {
    cwd: call.cwd,
    env: {...runner.env, CHECKPOINT_DISABLE: '1', TF_IN_AUTOMATION: '1', TF_INPUT: '0', ...call.env},
    extendEnv: false,
    input: call.input ?? '',
    encoding: 'buffer',
    buffer: {stdout: !call.onLine, stderr: true},
    maxBuffer: MAX_OUTPUT,
    detached: hasProcessGroups(),
    reject: false,
  })
  if (call.onLine) createInterface({input: child.stdout}).on('line', call.onLine)

  let stopped = false
  // It works on a copy and holds no lock, so nothing is gained by letting it wind down.
  const stop = (): void => {
    stopped = true
    killTree(child)
  }
  const withdraw = onExit(stop)
  runner.signal?.addEventListener('abort', stop)
  // If it crashes, its providers live on and hold the pipes open.
  child.once('exit', (code) => code === 0 || killTree(child))
  const result = await child
  withdraw()
  runner.signal?.removeEventListener('abort', stop)

  runner.usage.runs += 1
  runner.usage.milliseconds += performance.now() - start
  if (stopped) throw interrupted()
  return {
    ok: !result.failed,
    stdout: result.stdout ?? new Uint8Array(),
    stderr: new TextDecoder().decode(result.stderr),
  }
}
