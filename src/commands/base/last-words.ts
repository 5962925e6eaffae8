import {writeSync} from 'node:fs'

import {onExit} from 'signal-exit'

import {type Deed, onDeed} from '../../model/run/deeds.js'
import {stoppedText} from '../../report/delivery.js'

/** If a signal ends the run after it has changed something, says what. Returns the function that ends the watch. */
export function sayDeedsIfStopped(): () => void {
  const deeds: Deed[] = []
  let withdraw: (() => void) | undefined
  const stopListening = onDeed((deed) => {
    deeds.push(deed)
    // Not sooner: while anything listens, a signal waits for synchronous work to end.
    withdraw ??= onExit((_, signal) => {
      if (signal && signal !== 'SIGXFSZ') say(`\n${stoppedText(deeds)}\n`)
    })
  })
  return () => {
    stopListening()
    withdraw?.()
  }
}

function say(text: string): void {
  try {
    writeSync(process.stderr.fd, text)
  } catch {
    // The terminal may be what went away, and the other handlers have yet to clear up.
  }
}
