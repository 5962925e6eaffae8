import type {Entries} from '../entry.js'

export const COSMOS_DB: Entries = {}
