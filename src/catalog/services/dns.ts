import type {Entries} from '../entry.js'

export const DNS: Entries = {}
