import type {Entries} from '../entry.js'

export const RECOVERY_SERVICES: Entries = {}
