// The patterns of errors in `retryOn` are model-labelled.
import type {Timeouts} from '../entry.js'

/** For a service whose code for a busy resource is not known. */
export const IN_PROGRESS = '(?i)operation.*in progress'

/** A firewall cannot name a subnet while that is being written. */
export const SUBNET_BUSY = 'SubnetsNotProvisioned'

export const writesWithin = (minutes: number): Timeouts => ({create: minutes, update: minutes, delete: minutes})
