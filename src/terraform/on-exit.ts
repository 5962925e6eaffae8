import {STOP_SIGNALS} from '../model/run/processes.js'

const cleanups = new Set<() => void>()

function cleanUp(): void {
  // Newest first, so that a process is gone before the folder that it writes in.
  for (const cleanup of [...cleanups].reverse()) cleanup()
  cleanups.clear()
  listen('off')
}

function onSignal(signal: NodeJS.Signals): void {
  cleanUp()
  // Listening took the signal's default effect away. Any other listener now decides how the process ends.
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal)
}

function listen(method: 'prependListener' | 'off'): void {
  process[method]('exit', cleanUp)
  for (const signal of STOP_SIGNALS) process[method](signal, onSignal)
}

/** Runs a synchronous cleanup if the process exits or is interrupted. Returns the function that withdraws it. */
export function onExit(cleanup: () => void): () => void {
  if (cleanups.size === 0) listen('prependListener')
  cleanups.add(cleanup)
  return () => {
    if (cleanups.delete(cleanup) && cleanups.size === 0) listen('off')
  }
}
