import type {Progress} from '../model/run/progress.js'
import type {TerraformError} from './failure.js'

interface LogLine {
  readonly type?: string
  readonly hook?: {readonly resource?: {readonly addr?: string}; readonly action?: string}
  readonly change?: {readonly resource?: {readonly addr?: string}; readonly action?: string}
  readonly diagnostic?: {
    readonly severity?: string
    readonly summary?: string
    readonly detail?: string
    readonly address?: string
    readonly range?: {readonly filename: string; readonly start: {readonly line: number; readonly column: number}}
  }
}

export interface PlanLog {
  readonly errors: readonly TerraformError[]
  /** The instances that the plan makes, updates or deletes. */
  readonly changed: readonly string[]
  onLine(line: string): void
}

const CHANGING = ['create', 'delete', 'replace', 'update']

/** Follows `plan -json` or `apply -json`. Progress shows addresses only, since the log's own messages hold ids and values. */
export function followPlanLog(progress: Progress): PlanLog {
  const errors: TerraformError[] = []
  const changed: string[] = []
  let read = 0
  const onLine = (line: string): void => {
    const {type, hook, change, diagnostic} = parseLine(line)
    // A plan logs the read of a data source as an apply.
    const reads = type === 'refresh_start' || (type === 'apply_start' && hook?.action === 'read')
    if (reads) progress.update(`Read ${(read += 1)}: ${hook?.resource?.addr ?? ''}`)
    else if (type === 'apply_start') progress.update(`Applying ${hook?.resource?.addr ?? ''}`)
    if (type === 'planned_change' && CHANGING.includes(change?.action ?? '')) changed.push(change?.resource?.addr ?? '')
    if (diagnostic?.severity !== 'error') return
    const {summary, detail, address, range} = diagnostic
    const place = range && {file: range.filename, line: range.start.line, column: range.start.column}
    errors.push({text: [summary, detail].filter(Boolean).join('\n'), address, place})
  }
  return {errors, changed, onLine}
}

function parseLine(line: string): LogLine {
  try {
    return /"type":"(apply_start|diagnostic|planned_change|refresh_start)"/.test(line)
      ? (JSON.parse(line) as LogLine)
      : {}
  } catch {
    return {}
  }
}
