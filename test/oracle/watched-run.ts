import type {Sandbox} from '../support/sandbox.js'

/** Longer than any of azurerm's fixed waits. Its own time limits are half an hour and more. */
const PATIENCE_SECONDS = 300

export interface TerraformError {
  /** The call in the root that it belongs to. */
  readonly module: string | undefined
  readonly message: string
  /** A provider's crash fails whatever was under way, so the module may be innocent. */
  readonly crashed: boolean
}

interface Message {
  readonly type?: string
  readonly hook?: {resource?: {addr: string}; elapsed_seconds?: number}
  readonly diagnostic?: {
    severity: string
    summary: string
    detail: string
    address?: string
    range?: {filename: string; start: {line: number}}
    snippet?: {code: string}
  }
}

const moduleOf = (address = '') => /^module\.([\w-]+)/.exec(address)?.[1]

function errorOf({summary, detail, address, range, snippet}: NonNullable<Message['diagnostic']>) {
  const place = range && `${range.filename}:${range.start.line}: ${snippet?.code.trim() ?? ''}`
  const message = [summary, detail, place].filter(Boolean).join('\n')
  return {module: moduleOf(address) ?? /^[\w-]+/.exec(range?.filename ?? '')?.[0], message}
}

/** Runs a command that was given `-json`, and returns its errors. A resource that never settles is interrupted. */
export async function runWatched(
  sandbox: Sandbox,
  args: readonly string[],
  log: (line: string) => void = () => {},
): Promise<TerraformError[]> {
  const errors: Omit<TerraformError, 'crashed'>[] = []
  const interrupt = new AbortController()
  const underWay = new Set<string>()
  let lastProgress = Date.now()
  // By the whole run's progress, since a resource may only be queueing for one of azurerm's locks.
  const watch = setInterval(() => {
    const seconds = Math.round((Date.now() - lastProgress) / 1000)
    if (underWay.size === 0 || interrupt.signal.aborted) return
    log(`Waiting for ${underWay.size} resources, among them ${[...underWay][0]}`)
    if (seconds < PATIENCE_SECONDS) return
    for (const address of underWay) {
      errors.push({module: moduleOf(address), message: `${address} made no progress in ${seconds} s.`})
    }
    interrupt.abort()
  }, 30_000)

  function onLine(line: string): void {
    const {type, hook, diagnostic}: Message = line.startsWith('{') ? JSON.parse(line) : {}
    const address = hook?.resource?.addr ?? ''
    if (type === 'apply_start') underWay.add(address)
    if (type === 'apply_complete' || type === 'apply_errored') underWay.delete(address)
    if (/^apply_(start|complete|errored)$/.test(type ?? '')) lastProgress = Date.now()
    if (diagnostic?.severity === 'error' && !interrupt.signal.aborted) errors.push(errorOf(diagnostic))
  }
  const run = await sandbox.terraform(args, {onLine, signal: interrupt.signal}).finally(() => clearInterval(watch))
  if (run.exitCode === 0) return []

  const panic = /^panic: (.*\n){1,12}/m.exec(run.stderr)?.[0]
  if (errors.length === 0) errors.push({module: undefined, message: run.stderr || run.stdout})
  return errors.map(({module, message}) => ({module, message: panic ?? message, crashed: panic !== undefined}))
}

export function describeErrors(errors: readonly TerraformError[]): string {
  return [...new Set(errors.map(({message}) => message))].slice(0, 5).join('\n\n')
}
