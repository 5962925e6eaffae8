import {Command, Errors, Flags} from '@oclif/core'

import type {Diagnostic} from '../../model/diagnostic.js'
import {diagnose} from '../../model/run/diagnose.js'
import {type Outcome, OUTCOMES} from '../../model/run/outcome.js'
import {diagnosticText} from '../../report/diagnostics.js'
import {type Paint, paintFor} from '../../report/terminal.js'
import {jsonPieces} from './json-pieces.js'
import {sayDeedsIfStopped} from './last-words.js'

/** What every command shares: `--json`, exit codes, and errors with no stack trace. */
export abstract class AzshiftCommand extends Command {
  static override enableJsonFlag = true
  static override baseFlags = {
    debug: Flags.boolean({summary: 'Show the stack trace of an error.', helpGroup: 'GLOBAL'}),
  }

  #endWatch: (() => void) | undefined

  protected override async init(): Promise<void> {
    await super.init()
    this.#endWatch = sayDeedsIfStopped()
  }

  protected override async finally(error: Error | undefined): Promise<void> {
    this.#endWatch?.()
    await super.finally(error)
  }

  /** Prints the result, as text unless `--json` was given, and sets the exit code. */
  protected conclude<Result extends {outcome: Outcome; diff?: string}>(
    result: Result,
    text: (paint: Paint) => string,
  ): Result {
    if (!this.jsonEnabled()) {
      // A patch has standard output to itself, so that it can be piped to `git apply`.
      const stream = result.diff === undefined ? process.stdout : process.stderr
      process.stdout.write(result.diff ?? '')
      stream.write(text(paintFor(stream)).replace(/(?<=[^\n])$/, '\n'))
    }
    process.exitCode = OUTCOMES[result.outcome].exitCode
    return result
  }

  // oclif's own colours its JSON, which is slow on a large estate.
  protected override logJson(json: unknown): void {
    for (const piece of jsonPieces(json)) process.stdout.write(piece)
    process.stdout.write('\n')
  }

  protected override async catch(error: Error): Promise<void> {
    if (error instanceof Errors.ExitError) throw error
    const outcome = error instanceof Errors.CLIError ? 'usage' : 'failed'
    const usage: Diagnostic = {severity: 'error', code: 'usage', message: error.message}
    const diagnostics = outcome === 'usage' ? [usage] : diagnose(error)
    if (this.jsonEnabled()) this.logJson({outcome, diagnostics})
    const paint = paintFor(process.stderr)
    for (const diagnostic of diagnostics) process.stderr.write(`${diagnosticText(diagnostic, paint)}\n`)
    if (this.argv.includes('--debug')) process.stderr.write(`${error.stack}\n`)
    process.exitCode = OUTCOMES[outcome].exitCode
  }
}
