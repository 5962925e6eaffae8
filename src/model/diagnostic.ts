import type {DiagnosticCode} from './diagnostic-codes.js'

/** Where a problem is. Lines and columns count from 1. */
export interface Place {
  readonly file: string
  readonly line?: number
  readonly column?: number
}

/** A problem as a value, so that one run can show all of them. */
export interface Diagnostic {
  readonly severity: 'error' | 'warning' | 'note'
  readonly code: DiagnosticCode
  readonly message: string
  readonly remedy?: string
  readonly place?: Place
  readonly address?: string
}

export type Problem = Omit<Diagnostic, 'severity'>

/** A failure that the user can act on. Any other error is a fault in azshift. */
export class AzshiftError extends Error {
  override readonly name = 'AzshiftError'
  readonly diagnostics: readonly Diagnostic[]

  constructor(problems: Problem | readonly Problem[], options?: ErrorOptions) {
    const list = 'code' in problems ? [problems] : problems
    super(list.map((problem) => problem.message).join('\n'), options)
    this.diagnostics = list.map((problem) => ({...problem, severity: 'error'}))
  }
}

export function formatPlace({file, line, column}: Place): string {
  return [file, line, column].filter((part) => part !== undefined).join(':')
}

/** Steps that share a root each pass on what they learned of it. */
export function distinctDiagnostics(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = ({code, message, address, place}: Diagnostic): string => JSON.stringify([code, message, address, place])
  return [...new Map(diagnostics.map((diagnostic) => [keyOf(diagnostic), diagnostic])).values()]
}
