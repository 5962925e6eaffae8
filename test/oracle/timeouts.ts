import type {Timeouts} from '../../src/catalog/entry.js'

/** Where the plugin SDK keeps a resource's timeouts, in nanoseconds, within an instance's private state. */
const TIMEOUTS_KEY = 'e2bfb730-ecaa-11e6-8f88-34363bc7c4c0'

export function longerThanAzapi(privateState: string | undefined): Timeouts {
  const stored: Record<string, number> = (privateState && JSON.parse(atob(privateState))?.[TIMEOUTS_KEY]) || {}
  const minutes = Object.entries(stored).map(([name, time]) => [name, time / 6e10] as const)
  return Object.fromEntries(minutes.filter(([name, limit]) => limit > (name === 'read' ? 5 : 30)))
}
