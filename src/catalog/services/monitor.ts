import type {Entries} from '../entry.js'

export const MONITOR: Entries = {}
