import type {Sandbox} from '../support/sandbox.js'
import {MARK} from './clones.js'

/** Longer than any of azurerm's fixed waits. */
const PATIENCE_SECONDS = 330
const REST_SECONDS = 4
export const NEVER_ENDED = 'It never ended.'

export interface Failure {
  /** The instance, where Terraform names it. */
  readonly address?: string
  readonly mark?: string
  /** The module call whose file is at fault. */
  readonly call?: string
  readonly message: string
}

export interface Transcript {
  readonly planned: ReadonlyMap<string, string>
  /** Whether the plan was walked to its end, if with errors. */
  readonly isPlanned: boolean
  /** Whether an apply got past its plan. */
  readonly isApplying: boolean
  readonly failures: readonly Failure[]
  /** What was planned, and was not carried out to its end. */
  readonly undone: readonly string[]
  /** A provider's crash fails whatever was under way. */
  readonly panic?: string
}

export interface Watcher {
  /** Is told when an apply does nothing but sit through azurerm's waits. */
  readonly onRest?: () => void
  readonly onDone?: (address: string, seconds: number) => void
}

interface Message {
  readonly type?: string
  readonly hook?: {resource?: {addr: string}; elapsed_seconds?: number}
  readonly change?: {resource: {addr: string}; action: string}
  readonly diagnostic?: {
    severity: string
    summary: string
    detail: string
    address?: string
    range?: {filename: string}
    snippet?: {code: string}
  }
}

function failureOf({summary, detail, address, range, snippet}: NonNullable<Message['diagnostic']>): Failure {
  const code = snippet && !/^(resource|data) /.test(snippet.code) ? `At: ${snippet.code.trim()}` : ''
  const message = [summary, detail, code].filter(Boolean).join(' | ')
  // The error of a delete has no address, but it names the clone.
  const mark = MARK.exec(`${address} ${message}`)?.[0]
  return {address, mark, call: /\w+/.exec(address?.slice('module.'.length) ?? range?.filename ?? '')?.[0], message}
}

const failureAt = (address: string, message: string) => ({address, mark: MARK.exec(address)?.[0], message})

export function panicIn(stderr: string): string | undefined {
  const cause = /^(panic|fatal error): .*/m.exec(stderr)?.[0]
  return cause && [cause, ...(stderr.match(/(?<=\/services\/)\S+\.go:\d+/g) ?? []).slice(0, 6)].join(' at ')
}

/** Runs `plan` or `apply`. When nothing moves for too long, what is unfinished fails. */
export async function transcribe(
  sandbox: Sandbox,
  args: readonly string[],
  {onRest, onDone}: Watcher = {},
): Promise<Transcript> {
  const planned = new Map<string, string>()
  const failures: Failure[] = []
  const [underWay, done] = [new Set<string>(), new Set<string>()]
  const errored: string[] = []
  const steps = new Map<string, number>()
  const interrupt = new AbortController()
  let [isPlanned, isApplying] = [false, false]
  const watch = setTimeout(() => {
    if (underWay.size === 0) return void watch.refresh()
    const unfinished = isPlanned ? [...planned.keys()].filter((address) => !done.has(address)) : []
    for (const address of new Set([...underWay, ...unfinished])) failures.push(failureAt(address, NEVER_ENDED))
    interrupt.abort()
  }, PATIENCE_SECONDS * 1000)
  const rest = setTimeout(() => isApplying && underWay.size > 0 && onRest?.(), REST_SECONDS * 1000)

  const count = (address: string, more: number) => steps.set(address, (steps.get(address) ?? 0) + more)
  function onLine(line: string): void {
    const {type = '', hook, change, diagnostic}: Message = line.startsWith('{') ? JSON.parse(line) : {}
    const address = hook?.resource?.addr ?? ''
    if (type === 'change_summary') isPlanned = true
    if (type === 'planned_change' && change && /^(create|delete|replace|update)$/.test(change.action)) {
      planned.set(change.resource.addr, change.action)
      count(change.resource.addr, change.action === 'replace' ? 2 : 1)
    }
    if (/^(apply|refresh)_start$/.test(type)) underWay.add(address)
    if (/^(apply|refresh)_(complete|errored)$/.test(type)) underWay.delete(address)
    if (type === 'apply_start' && isPlanned) isApplying = true
    if (/^apply_(complete|errored)$/.test(type)) done.add(address)
    if (/^(apply|refresh)_(start|complete|errored)$/.test(type)) for (const timer of [watch, rest]) timer.refresh()
    if (/^apply_(complete|errored)$/.test(type)) onDone?.(address, hook?.elapsed_seconds ?? 0)
    if (type === 'apply_complete') count(address, -1)
    if (type === 'apply_errored') errored.push(address)
    if (diagnostic?.severity === 'error') failures.push(failureOf(diagnostic))
  }
  const run = await sandbox
    .terraform([...args, '-json', '-lock=false'], {onLine, signal: interrupt.signal})
    .finally(() => [watch, rest].map(clearTimeout))
  const unexplained = errored.filter((address) => !failures.some(({mark}) => mark && address.includes(mark)))
  const orphan = failures.find(({mark}) => !mark)?.message ?? 'It failed.'
  failures.push(...unexplained.map((address) => failureAt(address, orphan)))
  if (run.exitCode !== 0 && failures.length === 0) failures.push({message: run.stderr || run.stdout.slice(-1000)})
  const undone = [...steps].flatMap(([address, left]) => (left > 0 ? [address] : []))
  return {planned, isPlanned, isApplying, failures, undone, panic: panicIn(run.stderr)}
}
