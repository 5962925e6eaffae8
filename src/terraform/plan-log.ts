import type {Progress} from '../model/run/progress.js'
import type {TerraformError} from './failure.js'

interface LogLine {
  readonly type?: string
  readonly hook?: {readonly resource?: {readonly addr?: string}}
  readonly diagnostic?: {
    readonly severity?: string
    readonly summary?: string
    readonly detail?: string
    readonly address?: string
    readonly range?: {readonly filename: string; readonly start: {readonly line: number; readonly column: number}}
  }
}

/** Follows `plan -json`. Progress shows addresses only, since the log's own messages hold ids and values. */
export function followPlanLog(progress: Progress): {errors: TerraformError[]; onLine(line: string): void} {
  const errors: TerraformError[] = []
  let read = 0
  const onLine = (line: string): void => {
    const {type, hook, diagnostic} = parseLine(line)
    if (type === 'refresh_start') progress.update(`Read ${(read += 1)}: ${hook?.resource?.addr ?? ''}`)
    if (diagnostic?.severity !== 'error') return
    const {summary, detail, address, range} = diagnostic
    const place = range && {file: range.filename, line: range.start.line, column: range.start.column}
    errors.push({text: [summary, detail].filter(Boolean).join('\n'), address, place})
  }
  return {errors, onLine}
}

function parseLine(line: string): LogLine {
  try {
    return /"type":"(refresh_start|diagnostic)"/.test(line) ? (JSON.parse(line) as LogLine) : {}
  } catch {
    return {}
  }
}
