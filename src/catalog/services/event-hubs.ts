import type {Entries} from '../entry.js'

export const EVENT_HUBS: Entries = {}
