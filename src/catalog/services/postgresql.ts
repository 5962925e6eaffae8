import type {Entries} from '../entry.js'

export const POSTGRESQL: Entries = {}
