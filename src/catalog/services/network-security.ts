import type {Entries} from '../entry.js'

export const NETWORK_SECURITY: Entries = {}
