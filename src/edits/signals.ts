import {setImmediate} from 'node:timers/promises'

import {STOP_SIGNALS} from '../model/run/processes.js'

/** Runs synchronous work to its end, whatever signal arrives. The signal then has the effect it would have had. */
export async function uninterrupted<T>(work: () => T): Promise<T> {
  let held: NodeJS.Signals | undefined
  const hold = (signal: NodeJS.Signals): void => {
    if (process.listenerCount(signal) === 1) held = signal
  }
  for (const signal of STOP_SIGNALS) process.prependListener(signal, hold)
  try {
    return work()
  } finally {
    // Node delivers a signal when it next polls, which is sure to be before the second turn of its loop ends.
    await setImmediate()
    await setImmediate()
    for (const signal of STOP_SIGNALS) process.off(signal, hold)
    if (held) process.kill(process.pid, held)
  }
}
