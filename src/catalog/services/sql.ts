import type {Entries} from '../entry.js'

export const SQL: Entries = {}
