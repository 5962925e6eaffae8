import type {Entries} from '../entry.js'

export const SEARCH: Entries = {}
