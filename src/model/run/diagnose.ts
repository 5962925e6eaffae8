import {AzshiftError, type Diagnostic} from '../diagnostic.js'
import {fileError} from '../files/file-error.js'

/** Whatever was thrown, as something to show. A failed system call is the machine's fault, and not azshift's. */
export function diagnose(thrown: unknown): readonly Diagnostic[] {
  const path = (thrown as NodeJS.ErrnoException | undefined)?.path
  const error = path === undefined ? thrown : fileError(thrown, 'use this path', path)
  if (error instanceof AzshiftError) return error.diagnostics
  if (error instanceof RangeError && error.message.includes('call stack')) {
    const message = 'The code has a chain of references that is too long for azshift to follow.'
    const remedy = 'Shorten it. If no chain runs to hundreds of steps, run again with --debug, and report that.'
    return [{severity: 'error', code: 'too-deep', message, remedy}]
  }
  const message = error instanceof Error ? error.message : String(error)
  const remedy = 'This is a fault in azshift. Run again on this root alone with --debug, and report what it prints.'
  return [{severity: 'error', code: 'internal', message, remedy}]
}
