import type {Entries} from '../entry.js'

export const DATA_PROTECTION: Entries = {}
