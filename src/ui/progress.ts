import type {Progress} from '../model/run/progress.js'
import {printable} from '../report/terminal.js'

/** One line a step. On a terminal, the latest detail shows below it until something else is printed. */
export function stderrProgress(stream: NodeJS.WriteStream = process.stderr): Progress {
  const clearLine = stream.isTTY ? '\r\u001B[K' : ''
  return {
    step(title) {
      stream.write(`${clearLine}${printable(title)}\n`)
    },
    update(detail) {
      if (stream.isTTY) stream.write(`${clearLine}${printable(detail).slice(0, stream.columns - 1)}\r`)
    },
  }
}
