import {setImmediate} from 'node:timers/promises'

import {onExit} from 'signal-exit'

/** Runs synchronous work to its end, whatever signal arrives. The signal then has the effect it would have had. */
export async function uninterrupted<T>(work: () => T): Promise<T> {
  // While anything listens, a signal waits for the event loop. A file that is too large fails its own write.
  const release = onExit((_, signal) => signal === 'SIGXFSZ' || undefined)
  try {
    return work()
  } finally {
    // Node delivers a signal when it next polls, which is sure to be before the second turn of its loop ends.
    await setImmediate()
    await setImmediate()
    release()
  }
}
